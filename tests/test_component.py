"""The component in this process, where a whole `rasa` command would only add time."""

import re

from conftest import EXAMPLE_BOT, copy_bot
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_zerotop import ZeroTOPParser
from rasa_zerotop.models.hub import pinned
from rasa_zerotop.options import Options
from rasa_zerotop.plugin import component


def loaded(config, tmp_path, monkeypatch):
    monkeypatch.chdir(EXAMPLE_BOT)
    arguments = config, LocalModelStorage(tmp_path), Resource("ours"), None
    ZeroTOPParser.create(*arguments).train(TrainingData())
    return ZeroTOPParser.load(*arguments)


def test_predict_entities_keeps_an_earlier_intent(tmp_path, monkeypatch):
    earlier = {"name": "book_ticket", "confidence": 0.5}
    message = Message({"text": "is the one to Hull late", "intent": earlier})
    loaded({"predict": "entities"}, tmp_path, monkeypatch).process([message])
    assert (message.get("intent"), [each["value"] for each in message.get("entities")]) == (earlier, ["Hull"])


def test_a_requested_slot_counts_only_while_a_form_is_active(tmp_path, monkeypatch):
    tracker = DialogueStateTracker.from_events("ana", [])
    monkeypatch.setattr(tracker, "get_slot", {"requested_slot": "day"}.get)
    ours = loaded({}, tmp_path, monkeypatch)
    with_stale_slot, without = (ours.process([Message({"text": "Carlisle"})], each)[0] for each in (tracker, None))
    assert with_stale_slot.data == without.data


def test_without_the_importer_the_domain_and_our_version_are_in_the_fingerprint(tmp_path, monkeypatch):
    domain = copy_bot(EXAMPLE_BOT, tmp_path / "bot") / "domain.yml"
    monkeypatch.chdir(domain.parent)
    fingerprints = [ZeroTOPParser.fingerprint_addon({}), ZeroTOPParser.fingerprint_addon({})]
    domain.write_text(domain.read_text().replace("  - greet\n", "  - greet\n  - ask_platform\n"))
    fingerprints.append(ZeroTOPParser.fingerprint_addon({}))
    monkeypatch.setattr(component, "version", lambda _: "99")
    fingerprints.append(ZeroTOPParser.fingerprint_addon({}))
    assert fingerprints[0] == fingerprints[1]
    assert len(set(fingerprints)) == 3


def test_a_named_model_is_stored_with_its_revision_and_a_default_as_such():
    options = pinned(Options(reader="deepset/roberta-base-squad2"))
    assert re.fullmatch("deepset/roberta-base-squad2@[0-9a-f]{40}", options.reader)
    assert options.embedder == "default"
