"""The intent model's loss: a message should be closer to its own intent's label than to any other."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from rasa_zerotop.models.embedder_network import SentenceEncoder
from rasa_zerotop.models.packing import pack_tokens
from rasa_zerotop.wording import intent_label
from training import augment
from training.corpus import Corpus, Row, text_of

SHARES = {"invented": 50, "clinc150": 28, "sgd": 5, "banking77": 4, "dstc11": 4, "multidogo": 5, "snips": 4}
SCHEMAS, INTENTS, MESSAGES = 3, 10, 16
SHARPNESS = 20.0
FLOOR = 0.3  # an imaginary rival at this similarity keeps a good match high in absolute terms


@dataclass(frozen=True)
class Batch:
    labels: list[str]
    messages: list[str]
    targets: list[int]


class Batches:
    def __init__(self, corpora: list[Corpus]) -> None:
        self._schemas = defaultdict(list)
        for corpus in corpora:
            rows = rows_by_intent(corpus)
            if corpus.source in SHARES and len(rows) > 1:
                self._schemas[corpus.source].append((corpus, rows))

    def draw(self, random: Random) -> Batch:
        batch = Batch([], [], [])
        sources = random.choices(list(self._schemas), [SHARES[source] for source in self._schemas], k=SCHEMAS)
        # Public schemas overlap in meaning, so a batch takes each source once, to avoid false negatives.
        for source in [
            source for index, source in enumerate(sources) if source == "invented" or source not in sources[:index]
        ]:
            corpus, rows = random.choice(self._schemas[source])
            intents = random.sample(list(rows), min(INTENTS, len(rows)))
            described = random.random() < 0.6
            for index in range(min(MESSAGES, 3 * len(intents))):
                row = random.choice(rows[intents[index % len(intents)]])
                batch.messages.append(text_of(augment.retyped(augment.swapped(row.parts, corpus, random), random)))
                batch.targets.append(len(batch.labels) + index % len(intents))
            for wording in (corpus.intents[intent] for intent in intents):
                description = random.choice(wording.phrasings) if described and wording.phrasings else None
                batch.labels.append(intent_label(random.choice(wording.names), description))
        return batch


def rows_by_intent(corpus: Corpus) -> dict[str, list[Row]]:
    rows = defaultdict(list)
    for row in corpus.rows:
        if row.intent in corpus.intents:
            rows[row.intent].append(row)
    return rows


def batch_loss(network: SentenceEncoder, tokenizer: Tokenizer, batch: Batch) -> Tensor:
    inputs = pack_tokens([tokenizer.encode(text).ids for text in batch.labels + batch.messages])
    vectors = network(**{name: torch.as_tensor(array, device=network.bias.device) for name, array in inputs.items()})
    similarities = vectors[len(batch.labels) :] @ vectors[: len(batch.labels)].T
    logits = SHARPNESS * functional.pad(similarities, (0, 1), value=FLOOR)
    return functional.cross_entropy(logits, torch.tensor(batch.targets, device=logits.device), label_smoothing=0.02)
