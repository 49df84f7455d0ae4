"""Draws the reader's lessons: a few questions of one schema, and messages to answer them from."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from rasa_zerotop.models.protocols import Reading
from rasa_zerotop.wording import default_question, readable, slot_prompt, starts_with_preposition
from training import augment
from training.corpus import Corpus, Parts, Row, Value, Wording, all_values, text_of, values_of
from training.sources import word_classes

SHARES = {"invented": 68, "sgd": 10, "snips": 10, "nlupp": 4, "multidogo": 4, "crossner": 1, "qamr": 2, "squad": 1}
ROWS, QUESTIONS, NEGATIVES = 10, 8, 2
WORD_CLASS = "(word class)"
PROSE = {"crossner", "qamr", "squad"}


@dataclass(frozen=True)
class Passage:
    """A message, or a value within it, and the slots to look for there."""

    text: str
    start: int
    parts: Parts
    readings: dict[str, Reading]


@dataclass(frozen=True)
class Lesson:
    prompts: dict[str, str]
    passages: list[Passage]


class Syllabus:
    def __init__(self, corpora: list[Corpus]) -> None:
        self._schemas = defaultdict(list)
        for corpus in corpora:
            if corpus.source in SHARES and (schema := _Schema(corpus)).rows_with:
                self._schemas[corpus.source].append(schema)
        self._word_classes = word_classes()
        self._small_talk = [
            row
            for corpus in corpora
            if corpus.name in {"small_talk", "meta"}
            for row in corpus.rows
            if "name" not in str(row.intent) and "change" not in str(row.intent)
        ]

    def draw(self, random: Random) -> Lesson:
        (source,) = random.choices(list(self._schemas), [SHARES[source] for source in self._schemas])
        word_class = random.choice(self._word_classes[:1] + self._word_classes) if random.random() < 0.25 else None
        return random.choice(self._schemas[source]).lesson(random.choice(self._small_talk), word_class, random)


class _Schema:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.rows_with: dict[str, list[Row]] = defaultdict(list)
        self.parts_of: dict[str, set[str]] = defaultdict(set)
        for row in corpus.rows:
            for value in all_values(row.parts):
                if value.slot in corpus.slots:
                    self.rows_with[value.slot].append(row)
                    self.parts_of[value.slot] |= {part.slot for part in values_of(value.parts)}

    def lesson(self, small_talk: Row, word_class: Wording | None, random: Random) -> Lesson:
        slots, rows = self._choose(random)
        prompts, boundaries = {}, {}
        for slot in slots:
            examples, boundary = self._examples(slot, rows, random)
            wording = self.corpus.slots[slot]
            name = random.choice(wording.names)
            is_bare = random.random() < 0.1 and self.corpus.source not in PROSE
            prompts[slot] = slot_prompt(
                name, default_question(name) if is_bare else random.choice(wording.phrasings), examples
            )
            if boundary or starts_with_preposition(examples):
                boundaries[slot] = "preposition" if starts_with_preposition(examples) else boundary
        values = [value for row in rows for value in values_of(row.parts) if value.slot in slots]
        if values and self.corpus.source not in PROSE:
            rows.append(augment.short_answer(random.choice(values), random))
            if random.random() < 0.5:
                rows.append(replace(small_talk, asked=(random.choice(slots),)))
        if word_class:
            name, question = random.choice(word_class.names), random.choice(word_class.phrasings)
            prompts[WORD_CLASS] = slot_prompt(name, question, random.sample(word_class.values, 2))
            rows = [replace(row, parts=augment.with_word_class(row.parts, WORD_CLASS, word_class)) for row in rows]
        passages: list[Passage] = []
        for row in rows:
            parts = augment.retyped(
                augment.widened(augment.swapped(row.parts, self.corpus, random), boundaries), random
            )
            passages += self._passages(replace(row, parts=parts), list(prompts), random)
        return Lesson(prompts, [passage for passage in passages if passage.readings])

    def _choose(self, random: Random) -> tuple[list[str], list[Row]]:
        """Slots that occur together, so that each question, which is costly, serves several rows."""
        slots: dict[str, None] = {}
        rows: dict[Row, None] = {}
        for _ in range(ROWS // 2 if self.corpus.source in PROSE else ROWS):
            slot = random.choice(list(slots if len(slots) >= QUESTIONS else self.rows_with))
            row = random.choice(self.rows_with[slot] if random.random() < 0.85 else self.corpus.rows)
            rows[row] = None
            for name in [slot, *(value.slot for value in all_values(row.parts))]:
                if name in self.rows_with and len(slots) < QUESTIONS:
                    slots[name] = None
        return list(slots), list(rows)

    def _examples(self, slot: str, lesson_rows: list[Row], random: Random) -> tuple[list[str], str]:
        """Example values, and the boundary style that they show, if any."""
        rows = [row for row in random.choices(self.rows_with[slot], k=8) if row not in lesson_rows]
        bare = [text for row in rows for text in _texts(row.parts, slot)]
        pool = list(dict.fromkeys(bare + self.corpus.slots[slot].values))
        if not pool or random.random() < 0.3:
            return [], ""
        count = random.choice([1, 2, 2, 2, 2, 3])
        boundary = random.choice(["preposition", "preposition", "determiner", "unit", ""])
        if boundary:
            wide = [text for row in rows for text in _texts(augment.widened(row.parts, {slot: boundary}), slot)]
            changed = [text for text in wide if text not in bare]
            if changed and len(changed) >= len(wide) / 3:
                examples = list(dict.fromkeys([changed[0], *random.choices(wide, k=count - 1)]))
                return random.sample(examples, len(examples)), boundary
        return random.sample(pool, min(count, len(pool))), ""

    def _passages(self, row: Row, slots: list[str], random: Random) -> Iterator[Passage]:
        text = readable(text_of(row.parts))
        known = [slot for slot in slots if slot not in row.unknown]
        present = [value.slot for value in values_of(row.parts) if value.slot in known]
        asked = row.asked or ((random.choice(known),) if known and random.random() < 0.08 else ())
        chosen = [*present, *(slot for slot in asked if slot in known), *_absent(known, present, random)]
        yield Passage(
            text, 0, row.parts, {slot: Reading.ANSWER if slot in asked else Reading.MESSAGE for slot in chosen}
        )
        for value, start in located(row.parts, 0):
            inner = [part.slot for part in values_of(value.parts) if part.slot in known]
            if inner or (self.parts_of[value.slot] and random.random() < 0.7):
                others = [slot for slot in known if slot != value.slot and (inner or slot in self.parts_of[value.slot])]
                readings = dict.fromkeys([*inner, *_absent(others, inner, random, NEGATIVES + 1)], Reading.PHRASE)
                yield Passage(text, start, value.parts, readings)


def located(parts: Parts, start: int, stop_at: frozenset[str] = frozenset()) -> Iterator[tuple[Value, int]]:
    """Every value with its offset, but not the parts of a value whose slot is in `stop_at`."""
    for part in parts:
        if isinstance(part, Value):
            yield part, start
            if part.slot not in stop_at:
                yield from located(part.parts, start, stop_at)
        start += len(text_of((part,)))


def _absent(slots: list[str], present: list[str], random: Random, count: int = NEGATIVES) -> list[str]:
    absent = [slot for slot in slots if slot not in present]
    return random.sample(absent, min(count, len(absent)))


def _texts(parts: Parts, slot: str) -> list[str]:
    return [text_of(value.parts).strip() for value in all_values(parts) if value.slot == slot]
