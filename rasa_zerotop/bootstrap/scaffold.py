"""The domain and rules that a questions file implies."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rasa_zerotop.bootstrap.writing import NOT_ASCII
from rasa_zerotop.frame import FALLBACK, OUT_OF_SCOPE
from rasa_zerotop.schema.build import CONTROL_INTENTS
from rasa_zerotop.schema.conventions import means
from rasa_zerotop.schema.questions import Questions, SlotEntry
from rasa_zerotop.schema.slots import mentioned
from rasa_zerotop.wording import default_question, spoken

Yaml = dict[str, Any]

SUGGESTED_INTENTS = 8


class Scaffold:
    def __init__(self, questions: Questions) -> None:
        nested = {intent for slot in questions.slots.values() for intent in slot.intents}
        self.intents = {name: each for name, each in questions.intents.items() if name not in nested | CONTROL_INTENTS}
        self._forms = {name: list(dict.fromkeys(each.slots)) for name, each in self.intents.items() if each.slots}
        inner = {part for slot in questions.slots.values() for part in slot.slots}
        inner |= {slot for name in nested & questions.intents.keys() for slot in questions.intents[name].slots or ()}
        asked = [slot for slots in self._forms.values() for slot in slots]
        outer = [*asked, *sorted(mentioned(questions) - (inner & questions.slots.keys()))]
        self._slots = {name: questions.slots.get(name, SlotEntry()) for name in outer}
        self._entities = [entry.entity for entry in questions.slots.values() if entry.entity]
        self._sharing = Counter(entry.entity or name for name, entry in self._slots.items())

    def domain(self) -> Yaml:
        roles: dict[str, list[str]] = {entity: [] for entity in (*self._sharing, *self._entities)}
        for name, entry in self._slots.items():
            if self._sharing[entry.entity or name] > 1:
                roles[entry.entity or name].append(name)
        return {
            "intents": list(self.intents),
            "entities": [{entity: {"roles": own}} if own else entity for entity, own in roles.items()],
            "slots": {name: self._slot(name, entry) for name, entry in self._slots.items()},
            "forms": {f"{name}_form": {"required_slots": slots} for name, slots in self._forms.items()},
            "responses": {name: [_response(text)] for name, text in self._responses()},
        }

    def rules(self) -> Iterator[Yaml]:
        for name in self.intents:
            form, reply = f"{name}_form", {"action": f"utter_understood_{name}"}
            if name in self._forms:
                yield {"rule": f"start {form}", "steps": [{"intent": name}, {"action": form}, {"active_loop": form}]}
                done = [{"action": form}, {"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}, reply]
                yield {"rule": f"finish {form}", "condition": [{"active_loop": form}]} | _then_restart(done)
            elif means(name, "stop"):
                yield {"rule": f"answer {name}"} | _then_restart([{"intent": name}, reply])
            else:
                yield {"rule": f"answer {name}", "steps": [{"intent": name}, reply]}
        for name in (OUT_OF_SCOPE, FALLBACK):
            yield {"rule": f"answer {name}", "steps": [{"intent": name}, {"action": "utter_default"}]}

    def _slot(self, name: str, entry: SlotEntry) -> Yaml:
        entity = entry.entity or name
        role = {"role": name} if self._sharing[entity] > 1 else {}
        mappings: list[Yaml] = [{"type": "from_entity", "entity": entity} | role]
        asking = [f"{intent}_form" for intent, slots in self._forms.items() if name in slots]
        if entry.extract is False and asking:  # so that the form can end before the other extractor is set up
            conditions = [{"active_loop": form, "requested_slot": name} for form in asking]
            mappings.append({"type": "from_text", "conditions": conditions})
        return {"type": "list" if entry.multiple else "text", "influence_conversation": False, "mappings": mappings}

    def _responses(self) -> Iterator[tuple[str, str]]:
        for name, entry in self._slots.items():
            yield f"utter_ask_{name}", _verbatim(entry.question or default_question(name))
        for name, intent in self.intents.items():
            slots = self._forms.get(name, [])
            for slot in (slot for slot in slots if slot in intent.questions):
                yield f"utter_ask_{name}_form_{slot}", _verbatim(intent.questions[slot])
            values = "".join(f", {spoken(slot)}: {{{slot}}}" for slot in slots)
            yield f"utter_understood_{name}", f"Understood: {spoken(name)}{values}."
        offered = [spoken(name) for name, intent in self.intents.items() if intent.predict][:SUGGESTED_INTENTS]
        yield "utter_default", f"Sorry, I did not understand. I know about: {', '.join(offered)}."


def _then_restart(steps: list[Any]) -> Yaml:
    """Without an action server, a restart is how a task's slots are cleared."""
    return {"steps": [*steps, {"action": "action_restart"}]}


def _response(text: str) -> Yaml:
    """A trained model holds the domain without its comments, so there the note has to be content."""
    return {"text": text} | ({"metadata": {"note": NOT_ASCII}} if "\\" in text else {})


def _verbatim(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
