from pathlib import Path

import pytest
from conftest import EXAMPLE_BOT, PROJECT, command, copy_bot, schema_of, write_bot
from rasa import cli as rasa_cli

from rasa_zerotop.plugin.bot import Bot

EDITED = """\
# My own heading
---
intents:
    book_ticket:   {description: 'buy a ticket', predict: True}  # aligned by hand

    # about delays
    check_delays: ask about delays

# The slots come next
slots:
    day: &when
        examples:
        - 007   # a spy
        - 1e3
        - no
# The end
"""


@pytest.fixture
def bot(tmp_path):
    folder = copy_bot(EXAMPLE_BOT, tmp_path / "bot")
    (folder / "slot_questions.yml").unlink()
    return folder


@pytest.mark.parametrize("source", [EXAMPLE_BOT, PROJECT / "tests/concierge", PROJECT / "domain_schemas/travel"])
def test_the_draft_means_what_no_file_means_and_a_second_run_adds_nothing(source, tmp_path):
    questions = copy_bot(source, tmp_path / "bot") / "slot_questions.yml"
    questions.unlink()
    before = schema_of(questions.parent)
    command("init", "--bot", questions.parent)
    after, draft = schema_of(questions.parent), questions.read_bytes()
    assert (after.intents, after.slots) == (before.intents, before.slots)
    assert draft.startswith(b"# What") and b"description:  # what the user wants" in draft
    assert "nothing is new" in command("init", "--bot", questions.parent).stdout and questions.read_bytes() == draft


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_edits_comments_and_the_way_of_saving_are_kept(bot, encoding, line_end):
    questions = write_bot(bot, slot_questions=EDITED.replace("\n", line_end).encode(encoding)) / "slot_questions.yml"
    assert command("init", "--bot", bot).exit_code == 0
    text = questions.read_bytes().decode(encoding)
    remaining = iter(text.split(line_end))
    assert all(line in remaining for line in EDITED.splitlines())
    assert f"{line_end}# The slots come next{line_end}slots:" in text
    assert f"{line_end}    order_snacks:{line_end}" in text
    assert schema_of(bot).slots["day"].examples == ("007", "1e3", "no")


@pytest.mark.parametrize(
    "text", ["", "# only a comment", "intents: {}\nslots:  # later\n", '{"slots": {"day": "When?"}}']
)
def test_a_nearly_empty_file_is_filled(bot, text):
    questions = write_bot(bot, slot_questions=text) / "slot_questions.yml"
    assert command("init", "--bot", bot).exit_code == 0
    assert "nothing is new" in command("init", "--bot", bot).stdout
    assert text.partition("#")[2].strip() in questions.read_text()


def test_a_faulty_file_is_left_alone(bot):
    questions = write_bot(bot, slot_questions="intents: [") / "slot_questions.yml"
    assert "invalid YAML" in command("init", "--bot", bot).stderr and questions.read_text() == "intents: ["


def test_a_slot_that_is_new_to_a_form_joins_its_intent(bot):
    command("init", "--bot", bot)
    domain = (
        (bot / "domain.yml")
        .read_text()
        .replace("  - item\n", "  - item\n  - coach\n")
        .replace("[item]", "[item, coach]")
    )
    write_bot(
        bot,
        domain=domain.replace(
            "\nslots:\n", "\nslots:\n  coach: {type: text, mappings: [{type: from_entity, entity: coach}]}\n"
        ),
    )
    assert "slots added: 1" in command("init", "--bot", bot).stdout
    assert schema_of(bot).intents["report_lost_item"].slots == ("item", "coach")


def test_only_a_telling_name_turns_an_intent_off(tmp_path):
    domain = """
        intents: [EXTERNAL_reminder, trigger_alarm, see_menu, affirm]
        responses: {utter_hi: [{text: Hi, buttons: [{title: a, payload: /see_menu}, {title: b, payload: /affirm}]}]}
    """
    said = command("init", "--bot", write_bot(tmp_path, domain=domain)).stdout
    assert "see_menu may want `predict: false`: a button" in said and "affirm" not in said
    assert [name for name, intent in schema_of(tmp_path).intents.items() if not intent.top_level] == [
        "EXTERNAL_reminder"
    ]


@pytest.mark.parametrize(
    ("config", "pipeline"),
    [
        (None, "WhitespaceTokenizer ZeroTOPParser FallbackClassifier"),
        (
            (Path(rasa_cli.__file__).parent / "initial_project/config.yml").read_text(),
            "WhitespaceTokenizer ZeroTOPParser FallbackClassifier",
        ),
        (
            "language: en\npipeline: null\n# unused\npolicies: null\n",
            "WhitespaceTokenizer ZeroTOPParser FallbackClassifier",
        ),
        (
            "importers:\n- name: RasaFileImporter\n"
            "pipeline:\n- name: DIETClassifier  # mine\n  url: ${HOME}\n- name: FallbackClassifier\n",
            "WhitespaceTokenizer DIETClassifier ZeroTOPParser FallbackClassifier",
        ),
    ],
    ids=["absent", "rasa init", "null", "DIET"],
)
def test_write_config_adds_what_is_missing_once(bot, config, pipeline):
    path = bot / "config.yml"
    path.write_text(config) if config else path.unlink()
    assert "rasa_zerotop.ZeroTOPParser" in command("init", "--bot", bot).stdout
    assert path.read_text() == config if config else not path.exists()
    command("init", "--bot", bot, "--write-config")
    assert [name for name, _ in Bot.at(bot).pipeline()] == pipeline.split()
    assert Bot.at(bot).steps("importers") == [("rasa_zerotop.ZeroTOPImporter", {})]
    assert all(line in path.read_text() for line in (config or "").splitlines() if "#" in line or "$" in line)
    assert "nothing to add" in command("init", "--bot", bot, "--write-config").stdout


def test_write_config_keeps_retrieval_intents_answered(tmp_path):
    write_bot(tmp_path, domain="{intents: [faq], responses: {utter_faq/hours: [{text: Nine}]}}", config="pipeline:")
    command("init", "--bot", tmp_path, "--write-config")
    assert "ResponseSelector" in dict(Bot.at(tmp_path).pipeline())


@pytest.mark.parametrize("question", ["What is your email, e.g. ada@example.com?", "Which size (e.g. Small)?"])
def test_a_drafted_question_is_a_whole_sentence(tmp_path, question):
    domain = f"{{intents: [a], entities: [b], responses: {{utter_ask_b: [{{text: 'Right. {question} Thanks!'}}]}}}}"
    command("init", "--bot", write_bot(tmp_path, domain=domain))
    assert schema_of(tmp_path).slots["b"].question == question
