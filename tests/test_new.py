import json

import jsonschema
import pytest
import yaml
from conftest import EXAMPLE_BOT, PROJECT, command, run, say, schema_of, serving, write_bot
from rasa.shared.core.domain import Domain

from rasa_zerotop.bootstrap.new_bot import SHIPPED
from rasa_zerotop.evaluation.rows import read_rows
from rasa_zerotop.logic_form import name_of
from rasa_zerotop.schema.json_schema import questions_schema

QUESTIONS = r"""
    intents:
      rent_bike:
        description: rent a bicycle
        slots: [pickup, dropoff]
        questions: {dropoff: "Where will you leave it?"}
      ask_price: {slots: []}
      stop:
      near_landmark: {slots: [landmark]}
    slots:
      pickup: {question: 'Where do you pick it up, as in C:\users or ${HOME}?', entity: place, intents: [near_landmark]}
      dropoff: {question: "Where is it returned?", entity: place}
      landmark: Which landmark?
      size: {values: [007, no], multiple: True}
"""


def test_six_schemas_ship():
    assert len(SHIPPED) >= 6


@pytest.mark.parametrize("name", sorted(SHIPPED))
def test_a_shipped_schema_is_a_sound_bot_that_understands_its_messages(name, tmp_path):
    assert command("new", tmp_path, "--from", name).exit_code == 0
    assert command("check", "--bot", tmp_path).stdout == "Faults: 0. Advice: 0.\n"
    messages, schema = tmp_path / "tests/messages.tsv", schema_of(tmp_path)
    labelled = {name_of(row.gold) for row in read_rows(messages)}
    assert len(labelled) >= 10 and labelled <= {*schema.intents, "out_of_scope"}
    scores = json.loads(command("evaluate", messages, "--bot", tmp_path, "--json").stdout)
    assert scores["exact"] >= 70 and scores["exact_nested"] is not None
    jsonschema.validate(yaml.safe_load((tmp_path / "slot_questions.yml").read_text()), questions_schema())


def test_a_shipped_schemas_conversations_pass_rasa_test(tmp_path):
    command("new", tmp_path, "--from", "banking")
    run("rasa", "train", cwd=tmp_path)
    run("rasa", "test", "core", "--stories", "tests", "--e2e", "--fail-on-prediction-errors", "--no-plot", cwd=tmp_path)
    assert json.loads((tmp_path / "results/story_report.json").read_text())["conversation_accuracy"]["accuracy"] == 1


def test_a_questions_file_alone_gives_a_bot_that_completes_a_form(tmp_path):
    source, bot = write_bot(tmp_path, mine=QUESTIONS) / "mine.yml", tmp_path / "my bot"
    assert command("new", bot, "--from", source).exit_code == 0
    assert (bot / "slot_questions.yml").read_bytes() == source.read_bytes()
    domain = Domain.load(str(bot / "domain.yml"))
    assert (domain.as_dict()["intents"], domain.form_names) == (["ask_price", "rent_bike", "stop"], ["rent_bike_form"])
    run("rasa", "train", "--fixed-model-name", "model", cwd=bot)
    with serving(bot / "models/model.tar.gz", bot) as post:
        assert say(post, "a", "I want to rent a bicycle") == [r"Where do you pick it up, as in C:\users or ${HOME}?"]
        assert say(post, "a", "Camden") == ["Where will you leave it?"]
        assert say(post, "a", "Soho") == ["Understood: rent bike, pickup: Camden, dropoff: Soho."]
        assert say(post, "a", "what is the price") == ["Understood: ask price."]


@pytest.mark.parametrize(
    ("questions", "fault"),
    [("slots: {a: b}", "needs an intent"), ("intents: {a: {slots: [b]}}\nslots: {b: {intents: [c]}}", "mine.yml:2")],
)
def test_a_faulty_questions_file_writes_nothing(tmp_path, questions, fault):
    result = command("new", tmp_path / "bot", "--from", write_bot(tmp_path, mine=questions) / "mine.yml")
    assert fault in result.stderr and not (tmp_path / "bot").exists()


def test_no_file_is_overwritten(tmp_path):
    write_bot(tmp_path, domain="mine")
    assert "domain.yml exists" in command("new", tmp_path, "--from", "travel").stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_misspelt_schema_gets_the_nearest(tmp_path):
    assert "Did you mean 'banking'?" in command("new", tmp_path, "--from", "bankng").stderr


def test_the_published_json_schema_is_the_validators():
    assert (PROJECT / "domain_schemas/slot_questions.schema.json").read_text() == command("json-schema").stdout
    validator = jsonschema.Draft7Validator(questions_schema())
    assert validator.is_valid(yaml.safe_load(QUESTIONS))
    assert validator.is_valid(yaml.safe_load((EXAMPLE_BOT / "slot_questions.yml").read_text()))
    for faulty in ("intent: {}", "intents: [a]", "slots: {a: {questoin: b}}", "slots: {a: {values: b}}"):
        assert not validator.is_valid(yaml.safe_load(faulty))
