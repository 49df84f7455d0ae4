import re

from conftest import PROJECT, schema_of, write_bot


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
