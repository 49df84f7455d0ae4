import os
import re
import subprocess

from conftest import BIN, EXAMPLE_BOT, PROJECT, command, copy_bot, say, schema_of, serving, write_bot

from rasa_zerotop.options import Options


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (PROJECT / page).read_text(), re.S)


def test_the_python_example_runs_with_its_assertions(monkeypatch):
    monkeypatch.chdir(PROJECT)
    (example,) = blocks("docs/cli.md", "python")
    exec(example, {})


def test_the_questions_example_is_valid(tmp_path):
    domain = """
        intents: [send_message, order, button_clicked]
        entities: [content, recipient, item, location, time]
        slots: {store: {type: text, mappings: [{type: from_entity, entity: location}]}}
    """
    schema = schema_of(write_bot(tmp_path, domain=domain, slot_questions=blocks("docs/questions.md", "yaml")[0]))
    assert set(schema.slots) == {"content", "recipient", "relation", "item", "size", "color", "store"}
    assert schema.slots_of("order")[1].question == "Where is the order picked up?"


def test_the_tutorial_leads_to_its_chat(tmp_path):
    (tmp_path / "workshop.yml").write_text(blocks("docs/tutorial.md", "yaml")[0])
    *script, chat = "".join(blocks("docs/tutorial.md", "sh")).splitlines()
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(["bash", "-ec", "\n".join(script)], cwd=tmp_path, env=environment, check=True)
    turns = re.findall(r"Your input ->  (.*)\n(.*)", blocks("docs/tutorial.md", "text")[0])
    assert chat.startswith("rasa shell") and turns
    with serving("models", tmp_path / "workshop") as post:
        assert [(said, *say(post, "reader", said)) for said, _ in turns] == turns


def test_the_readmes_config_and_questions_work_in_a_bot(tmp_path):
    config, questions = blocks("README.md", "yaml")
    bot = write_bot(copy_bot(EXAMPLE_BOT, tmp_path / "bot"), config=config, slot_questions=questions)
    assert command("check", "--bot", bot).exit_code == 0
    message = re.search(r'rasa-zerotop parse "(.*?)"', (PROJECT / "README.md").read_text())[1]
    assert "[IN:book_ticket [SL:origin Leeds ] ]" in command("parse", "--bot", bot, message).stdout


def test_the_readmes_chat_is_the_example_bots(trained_example):
    turns = re.findall(r"Your input ->  (.*)\n(.*)", (PROJECT / "README.md").read_text())
    with serving("models", trained_example) as post:
        assert turns and [(said, *say(post, "reader", said)) for said, _ in turns] == turns


def test_every_option_is_documented():
    documented = re.findall(r"^\| `(\w+)` \| ", (PROJECT / "docs/options.md").read_text(), re.M)
    assert set(Options.__fields__) <= set(documented)
