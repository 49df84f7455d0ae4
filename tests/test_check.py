import pytest
from conftest import EXAMPLE_BOT, command, copy_bot, write_bot

IMPORTER = "importers: [{name: rasa_zerotop.ZeroTOPImporter}]\n"
OURS = "rasa_zerotop.ZeroTOPParser"


def config(*names, importer=IMPORTER):
    return importer + "pipeline:\n" + "".join(f"- name: {name}\n" for name in names)


def checked(tmp_path, **files):
    return command("check", "--bot", write_bot(copy_bot(EXAMPLE_BOT, tmp_path / "bot"), **files))


def test_a_sound_bot_passes_in_silence(tmp_path):
    result = checked(tmp_path)
    assert (result.exit_code, result.stdout) == (0, "Faults: 0. Advice: 0.\n")


def test_every_fault_comes_at_once(tmp_path):
    questions = (
        "intents:\n  book_tiket: travel\n  greet: {slot: []}\nslots:\n  day: {multiple: perhaps}\n  orign: From?\n"
    )
    result = checked(tmp_path, slot_questions=questions, config=config(f"{OURS}\n  beem: 1", importer=""))
    assert result.exit_code == 1 and "Faults: 6." in result.stdout
    for words in ("'book_ticket'?", "'slots'?", "yml:5", "'origin'?", "'beam'?", "Rasa trains no NLU"):
        assert words in result.stdout


def test_a_misspelt_importer_is_a_fault(tmp_path):
    result = checked(tmp_path, config=config(OURS, importer=IMPORTER.replace("TOP", "Top")))
    assert result.exit_code == 1 and "Write rasa_zerotop.ZeroTOPImporter" in result.stdout


def test_a_bot_with_examples_needs_no_importer(tmp_path):
    examples = "nlu:\n- intent: greet\n  examples: |\n    - hello\n"
    assert checked(tmp_path, config=config("WhitespaceTokenizer", OURS, importer=""), data__nlu=examples).exit_code == 0


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({"config": config(OURS)}, "no tokenizer"),
        ({"config": config(OURS, "DIETClassifier")}, "DIETClassifier runs after ZeroTOPParser and overwrites"),
        ({"config": config("DIETClassifier", OURS)}, "overwrites the intent of DIETClassifier"),
        ({"config": config(OURS, "CRFEntityExtractor")}, "can double its entities"),
        ({"config": config("FallbackClassifier", OURS)}, "never sees its output"),
        (
            {"slot_questions": "intents: {ask_refund: get money back, check_delays: get money back}"},
            "ask_refund and check_delays",
        ),
        (
            {"slot_questions": "slots: {origin: 'Which city?', destination: 'What city?'}"},
            "origin and destination compete",
        ),
        (
            {
                "domain": "{intents: [order], entities: [item, spare]}",
                "slot_questions": "intents: {order: {slots: [item]}}",
            },
            "no intent can fill the slot spare",
        ),
    ],
)
def test_advice_does_not_fail_the_check(tmp_path, files, advice):
    result = checked(tmp_path, **files)
    assert result.exit_code == 0 and advice in result.stdout
