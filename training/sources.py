"""Reads each publisher's files, and the invented schemas, as corpora."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from rasa_zerotop.wording import spoken
from training.corpus import Corpus, Row, Value, Wording, from_markup, from_spans, from_tags

HERE = Path(__file__).parent
NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def invented(_: Path) -> Iterator[Corpus]:
    for path in sorted((HERE / "invented").glob("*.yml")):
        bot = _yaml(path)
        slots = {name: Wording([name], slot["questions"], slot["values"]) for name, slot in bot["slots"].items()}
        intents, rows = {}, []
        for name, intent in bot["intents"].items():
            intents[name] = Wording([name, *intent["names"]], intent["descriptions"])
            rows += [Row(from_markup(line), name) for line in intent.get("says", "").splitlines() if line.strip()]
        yield Corpus("invented", path.stem, rows, slots, intents)


def sgd(root: Path) -> Iterator[Corpus]:
    corpora: dict[str, Corpus] = {}
    for split in ("train", "dev", "test"):
        paraphrases = sorted(root.glob(f"sgd/sgd_x/data/*/{split}/schema.json"))
        for versions in zip(*map(_json, [root / "sgd" / split / "schema.json", *paraphrases]), strict=True):
            name = versions[0]["service_name"]
            slots, intents = (_sgd_wordings([version[key] for version in versions]) for key in ("slots", "intents"))
            corpora.setdefault(name, Corpus("sgd", name, [], slots, intents))
        for path in sorted((root / "sgd" / split).glob("dialogues_*.json")):
            for dialogue in _json(path):
                for before, turn in zip([None, *dialogue["turns"]], dialogue["turns"], strict=False):
                    if turn["speaker"] == "USER" and len(turn["frames"]) == 1:
                        corpora[turn["frames"][0]["service"]].rows.append(_sgd_row(turn, before))
    yield from corpora.values()


def _sgd_wordings(versions: list[list[Any]]) -> dict[str, Wording]:
    return {
        same[0]["name"]: Wording([item["name"] for item in same], [item["description"] for item in same])
        for same in zip(*versions, strict=True)
    }


def _sgd_row(turn: Any, before: Any) -> Row:
    text, frame = turn["utterance"], turn["frames"][0]
    spans = [(slot["start"], slot["exclusive_end"], slot["slot"]) for slot in frame["slots"]]
    marked, unknown, intent = {slot for *_, slot in spans}, set(), None
    for action in frame["actions"]:
        if action["act"] == "INFORM_INTENT":
            intent = action["values"][0]
        elif action["values"] and action["slot"] not in marked:
            # Categorical values have no span: take it where the value is written exactly once.
            value = action["values"][0]
            spelt = NUMBER_WORDS[int(value)] if value.isdigit() and int(value) < len(NUMBER_WORDS) else value
            found = list(re.finditer(rf"\b({re.escape(value)}|{re.escape(spelt)})\b", text, re.IGNORECASE))
            if len(found) == 1:
                spans.append((*found[0].span(), action["slot"]))
            else:
                unknown.add(action["slot"])
    requests = before["frames"][0]["actions"] if before else []
    asked = tuple(action["slot"] for action in requests if action["act"] == "REQUEST")
    return Row(from_spans(text, spans), intent, asked, frozenset(unknown))


def snips(root: Path) -> Iterator[Corpus]:
    rows = []
    for path in sorted(root.glob("snips/*/*.json")):
        for item in _json(path)[path.parent.name]:
            chunks = item["data"]
            parts = (
                Value(chunk["entity"], (chunk["text"],)) if "entity" in chunk else chunk["text"] for chunk in chunks
            )
            rows.append(Row(tuple(parts), path.parent.name))
    yield _worded("snips", "snips", rows)


def multidogo(root: Path) -> Iterator[Corpus]:
    for path in sorted(root.glob("multidogo/data/*/*sentence_level/*/train.tsv")):
        rows = []
        for record in _table(path, "\t"):
            words, tags = record["utterance"].split(), record["slot-labels"].split()
            if len(words) == len(tags):
                parts = from_tags(words, tags)
                asked = (
                    tuple(set(tags) - {"O"})[:1]
                    if record["intent"] == "contentonly" and len(set(tags) - {"O"}) == 1
                    else ()
                )
                rows.append(Row(parts, record["intent"], asked))
        yield _worded("multidogo", path.parent.name, rows)


def nlupp(root: Path) -> Iterator[Corpus]:
    for domain in ("banking", "hotels"):
        items = [item for path in sorted(root.glob(f"nlupp/{domain}/*.json")) for item in _json(path)]
        spans = [[(*slot["span"], name) for name, slot in item.get("slots", {}).items()] for item in items]
        rows = [Row(from_spans(item["text"], found)) for item, found in zip(items, spans, strict=True)]
        yield _worded("nlupp", domain, rows)


def crossner(root: Path) -> Iterator[Corpus]:
    for folder in sorted(root.glob("crossner/ner_data/*")):
        rows = []
        for path in sorted(folder.glob("*.txt")):
            for sentence in path.read_text(encoding="utf-8").strip().split("\n\n"):
                words, tags = zip(*(line.split("\t") for line in sentence.splitlines()), strict=True)
                rows.append(Row(from_tags(list(words), list(tags))))
        yield _worded("crossner", folder.name, rows)


def squad(root: Path) -> Iterator[Corpus]:
    """A paragraph's sentences, each as a row: all but the answer's own lack the answer, as in the paper."""
    for article in _json(root / "squad2_half_dev/dev-v2.0.json")["data"]:
        for paragraph in article["paragraphs"]:
            answers = {qa["question"]: qa["answers"][0] for qa in paragraph["qas"] if qa["answers"]}
            rows = []
            for sentence in re.finditer(r"\S.*?(?:[.?!](?= [A-Z])|$)", paragraph["context"]):
                starts = {question: answer["answer_start"] - sentence.start() for question, answer in answers.items()}
                spans = [
                    (start, start + len(answers[question]["text"]), question) for question, start in starts.items()
                ]
                rows += _qa_rows(sentence[0], [span for span in spans if span[0] >= 0 and span[1] <= len(sentence[0])])
            yield Corpus("squad", article["title"], rows, {question: _qa_wording(question) for question in answers})


def qamr(root: Path) -> Iterator[Corpus]:
    """A few unrelated sentences together, so that each question also meets other contexts, as in the paper."""
    lines = (root / "qamr/wiki-sentences.tsv").read_text(encoding="utf-8").splitlines()
    sentences = dict(line.split("\t") for line in lines)
    spans = defaultdict(list)
    for path in sorted(root.glob("qamr/filtered/*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            key, _, _, _, _, question, answer, *_ = line.split("\t")
            words, indices = sentences[key].split(), sorted(map(int, answer.split()))
            start = sum(len(word) + 1 for word in words[: indices[0]])
            spans[key].append((start, len(" ".join(words[: indices[-1] + 1])), question))
    keys = list(spans)
    for first in range(len(keys) // 4):
        chosen = keys[first :: len(keys) // 4]
        rows = [row for key in chosen for row in _qa_rows(sentences[key], spans[key][::3])]
        yield Corpus(
            "qamr", "qamr", rows, {span[2]: _qa_wording(span[2]) for key in chosen for span in spans[key][::3]}
        )


def _qa_rows(text: str, spans: list[tuple[int, int, str]]) -> list[Row]:
    parts = from_spans(text, spans)
    overlapped = {question for *_, question in spans} - {part.slot for part in parts if isinstance(part, Value)}
    return [Row(parts, unknown=frozenset(overlapped))]


def _qa_wording(question: str) -> Wording:
    return Wording(["answer"], [question.strip()])


def clinc150(root: Path) -> Iterator[Corpus]:
    data = _json(root / "clinc150/data_full.json")
    for domain, names in _json(root / "clinc150/domains.json").items():
        yield _labelled("clinc150", domain, [(text, name) for text, name in data["train"] if name in names])


def banking77(root: Path) -> Iterator[Corpus]:
    records = _table(root / "banking77/train.csv", ",")
    yield _labelled("banking77", "banking77", [(record["text"], record["category"]) for record in records])


def dstc11(root: Path) -> Iterator[Corpus]:
    for path in sorted(root.glob("dstc11/dstc11/*/test-utterances.jsonl")):
        items = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        name = items[0]["utterance_id"].split("_")[0]
        yield _labelled("dstc11", name, [(item["utterance"], item["intent"]) for item in items])


def word_classes() -> list[Wording]:
    return [Wording(**entry) for entry in _yaml(HERE / "wordings.yml")["word_classes"]]


def _labelled(source: str, name: str, pairs: list[tuple[str, str]]) -> Corpus:
    corpus = _worded(source, name, [Row((text,), intent) for text, intent in pairs])
    corpus.intents = {intent: corpus.intents.get(intent, Wording([intent])) for _, intent in pairs}
    return corpus


def _worded(source: str, name: str, rows: list[Row]) -> Corpus:
    wordings = _yaml(HERE / "wordings.yml")
    slots = {slot: Wording([spoken(slot)], questions) for slot, questions in wordings["slots"].get(source, {}).items()}
    intents = {
        intent: Wording([intent, *names], descriptions)
        for intent, (names, descriptions) in wordings["intents"].get(source, {}).items()
    }
    return Corpus(source, name, rows, slots, intents)


def _json(path: Path) -> Any:
    # One SNIPS file is not valid UTF-8.
    return json.loads(path.read_text(encoding="utf-8", errors="ignore"))


def _yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def _table(path: Path, delimiter: str) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


SOURCES = (invented, sgd, snips, multidogo, nlupp, crossner, squad, qamr, clinc150, banking77, dstc11)
