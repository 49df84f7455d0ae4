import json

import pytest
from conftest import EXAMPLE_BOT, command
from hypothesis import given
from hypothesis import strategies as st
from rasa.shared.nlu.training_data.formats.rasa_yaml import RasaYAMLReader
from rasa.shared.nlu.training_data.loading import load_data

from rasa_zerotop import BotError, Frame, Value
from rasa_zerotop.bootstrap.labelling import label, nlu_file
from rasa_zerotop.bootstrap.logs import user_messages

SAID = ['a ticket, "first" class', "to Zürich"]
TRACKER = [
    {"event": "user", "text": SAID[0], "parse_data": {"text": SAID[0]}},
    {"event": "action", "name": "utter_ask"},
    {"event": "bot", "text": "Where to?"},
    {"event": "user", "text": '/inform{"a": 1}'},
    {"event": "user", "text": SAID[1]},
]
CHAT = [
    {"role": "system", "content": "Be kind"},
    {"role": "user", "content": SAID[0]},
    {"role": "assistant", "content": "Where to?"},
    {"role": "user", "content": [{"type": "text", "text": SAID[1]}]},
]
QUOTED = '"a ticket, ""first"" class"'
LOGS = {
    "plain.txt": f"\ufeff{SAID[0]}\r\n\r\n {SAID[1]}\r\n{SAID[1]}".encode(),
    "padded.csv": f"text\0\n{QUOTED}\0\n\x1b[32mto Zürich\x1b[0m".encode(),
    "notepad.txt": "\r\n".join(SAID).encode("utf-16"),
    "export.csv": f'Time,Sender,Message\n1,user,{QUOTED}\n2,Bot,Where to?\n3,user,"to\nZürich"\n'.encode(),
    "excel.CSV": f"\ufeffChat log;\r\n;\r\nid;Text \r\n1;{QUOTED}\r\n;\r\n2;to Zürich\r\n".encode(),
    "one_column.csv": f"text\n{QUOTED}\nto Zürich".encode(),
    "events.jsonl": "\n\n".join(map(json.dumps, TRACKER)).encode(),
    "tracker.json": json.dumps({"slots": {"text": "York"}, "events": TRACKER}, indent=1).encode(),
    "chats.jsonl": json.dumps({"messages": CHAT}).encode(),
}


@pytest.mark.parametrize("name", LOGS)
def test_exports_give_what_the_users_said(tmp_path, name):
    (tmp_path / name).write_bytes(LOGS[name])
    assert user_messages(tmp_path / name, None) == SAID


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("log.csv", b"id,said\n1,hello", "--field"),
        ("log.csv", b"id,text\n1,hello, you", "csv:2: invalid CSV"),
        ("log.csv", b'id,text\n1,"hello\n2,bye', "invalid CSV"),
        ("log.jsonl", b'{"text": "a"}\n{"text": }', "jsonl:2: invalid JSON"),
        ("log.txt", b"caf\xe9", "UTF-8"),
    ],
)
def test_an_ambiguous_export_names_the_cause(tmp_path, name, content, fault):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(BotError, match=fault):
        user_messages(tmp_path / name, None)


def test_sure_lines_become_examples_and_the_rest_await_review(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "log.csv").write_text("id,said\n1,I need a ticket from Leeds to York\n2,how tall is a giraffe\n")
    arguments = ("label", "log.csv", "--field", "said", "--bot", EXAMPLE_BOT)
    assert command(*arguments).stdout == "Sure: 1 of 2, in labelled.yml\nTo review: 1 of 2, in review.yml\n"
    (sure,), (unsure,) = (load_data(name).training_examples for name in ("labelled.yml", "review.yml"))
    assert [(each["value"], each["role"]) for each in sure.get("entities")] == [("Leeds", "from"), ("York", "to")]
    assert sure.get("metadata")["intent"] == {"labelled_by": "model"}
    assert unsure.get("metadata")["example"] == {"doubt": "it fits no intent"}
    assert "may hold your corrections" in command(*arguments).stderr


PIECES = st.sampled_from(
    [*"[](){}:#-|>\"'\\/*&!%@`é😀\x07\ud800", "[a](b)", '[a]{"entity": "b"}', "${HOME}", "\\u12", " ", "x"]
)


@given(st.lists(PIECES, max_size=6), st.lists(PIECES, max_size=6), st.sampled_from([0.1, 0.9]))
def test_no_message_corrupts_the_file_or_is_lost(rail, before, after, confidence):
    text = " ".join(f"{''.join(before)} York {''.join(after)}".split())
    start = text.index("York")
    value = Value("destination", start, start + 4, "York", "York", confidence)
    labelled = label(Frame(text, (("book_ticket", 1.0),), (value,)), rail.schema, 0.7)
    (example,) = RasaYAMLReader().reads(nlu_file([labelled])).training_examples
    assert [(each["start"], each["value"]) for each in example.get("entities")] == [(start, "York")]
    kept = example.get("metadata").get("example", {}).get("original", example.get("text"))
    assert kept == text.replace("\ud800", "?")


def test_a_synonym_is_labelled_with_its_value(rail):
    frame = Frame("in economy", (("book_ticket", 1.0),), (Value("travel_class", 3, 10, "economy", "standard", 1.0),))
    (example,) = RasaYAMLReader().reads(nlu_file([label(frame, rail.schema, 0.7)])).training_examples
    assert example.get("entities")[0]["value"] == "standard"
