"""Models that the user names: any sentence-transformers embedder, and any extractive question-answering model."""

import re
from collections.abc import Sequence

import numpy as np
import torch

from rasa_zerotop.errors import BotError
from rasa_zerotop.models.hub import loading, model_folder
from rasa_zerotop.models.packing import batches
from rasa_zerotop.models.protocols import Floats, Passage, Query, Question

# Scripts without spaces can start a value at any character.
WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]|[^\W\u0e00-\u0eff\u3040-\u9fff]+|\S")
NEVER = -1e4


class StockEmbedder:
    unrelated = 0.15
    build: str | None = None

    def __init__(self, name: str, device: str) -> None:
        from sentence_transformers import SentenceTransformer

        with loading(name):
            self._model = SentenceTransformer(str(model_folder(name)), device=device)

    def embed(self, texts: Sequence[str]) -> Floats:
        return np.asarray(self._model.encode(list(texts), normalize_embeddings=True, show_progress_bar=False))


class StockReader:
    """Gives one answer to a question, or none if the model finds "no answer" likelier."""

    def __init__(self, name: str, device: str) -> None:
        from transformers import AutoModelForQuestionAnswering, AutoTokenizer

        with loading(name):
            folder = model_folder(name)
            self._tokenizer = AutoTokenizer.from_pretrained(folder, split_special_tokens=True)
            model, report = AutoModelForQuestionAnswering.from_pretrained(folder, output_loading_info=True)
        if any("qa_outputs" in key for key in report["missing_keys"]):
            raise BotError(
                f"The model {name!r} cannot be the reader. Name one trained for extractive question answering."
            )
        self._model = model.to(device)

    def prepare(self, questions: Sequence[Question]) -> None:
        """Such a model reads question and text together, so nothing can be done ahead."""

    def read(self, texts: Sequence[str]) -> list[Passage]:
        return [Passage(text, [word.span() for word in WORD.finditer(text)]) for text in texts]

    def score(self, queries: Sequence[Query]) -> list[Floats]:
        return [spans for batch in batches(queries, lambda query: len(query.words)) for spans in self._score(batch)]

    def _score(self, queries: list[Query]) -> list[Floats]:
        words = [np.array(query.passage.words[query.words.start : query.words.stop]) for query in queries]
        contexts = [query.passage.text[own[0, 0] : own[-1, 1]] for query, own in zip(queries, words, strict=True)]
        questions = [query.question.text for query in queries]
        inputs = self._tokenizer(
            questions, contexts, padding=True, truncation=True, max_length=384, return_tensors="pt"
        )
        with torch.inference_mode():
            output = self._model(**inputs.to(self._model.device))
        logits = torch.stack([output.start_logits, output.end_logits], dim=1).float().cpu().numpy()
        results = []
        for encoding, own, row in zip(inputs.encodings, words, logits, strict=True):
            offsets = np.array(encoding.offsets) + own[0, 0]
            inside = (
                (offsets[:, 0] < own[:, 1:]) & (offsets[:, 1] > own[:, :1]) & (np.array(encoding.sequence_ids) == 1)
            )
            start, end = (np.where(inside, side - side[0], NEVER).max(axis=1) for side in row)
            spans = start[:, None] + end[None, :]
            results.append(np.where(spans == spans[np.triu_indices(len(own))].max(), spans, NEVER))
        return results
