import pytest
from conftest import schema_of, write_bot

from rasa_zerotop import BotError

DOMAIN = """
version: "3.1"
intents: [greet, inform, no, order, complain, restart, button]
entities: [size, topping, time, {city: {roles: [from, to]}}]
slots:
  size: {type: categorical, values: [Small, on, 007, "7:30"], mappings: [{type: from_entity, entity: size}]}
  toppings: {type: list, mappings: [{type: from_entity, entity: topping}]}
  origin: {type: text, mappings: [{type: from_entity, entity: city, role: from}]}
  time: {type: text, mappings: [{type: from_entity, entity: time}]}
  note: {type: text, mappings: [{type: from_text, conditions: [{active_loop: order_form, requested_slot: note}]}]}
forms:
  order_form: {required_slots: [size, toppings, note]}
responses:
  utter_ask_order_form_size: [{text: "Lovely. Which size? We have four."}]
  utter_ask_toppings: [{text: "What goes on it?"}]
"""
RULES = """
rules:
  - rule: start
    steps: [{intent: order}, {action: order_form}, {active_loop: order_form}]
  - rule: go on after a complaint
    condition: [{active_loop: order_form}]
    steps: [{intent: complain}, {action: order_form}]
"""


@pytest.fixture
def schema(tmp_path):
    return lambda **files: schema_of(write_bot(tmp_path, **{"domain": DOMAIN, "data__rules": RULES} | files))


def test_the_domain_alone_gives_questions_values_and_roles(schema):
    slots = schema().slots
    assert (slots["size"].question, slots["size"].values) == ("Which size?", ("Small", "on", "007", "7:30"))
    assert (slots["toppings"].question, slots["toppings"].entity, slots["toppings"].multiple) == (
        "What goes on it?",
        "topping",
        True,
    )
    assert (slots["origin"].question, slots["origin"].role) == ("What is the origin?", "from")
    assert {(slot.entity, slot.role) for slot in slots.values() if slot.entity == "city"} == {
        ("city", "from"),
        ("city", "to"),
    }


def test_an_intents_slots_come_from_its_form_else_none_for_small_talk_else_all(schema):
    built = schema()
    assert built.intents["order"].slots == ("size", "toppings")
    assert built.intents["greet"].slots == built.intents["no"].slots == ()
    assert set(built.intents["complain"].slots) == set(built.slots)


def test_control_intents_and_unpredicted_ones_are_no_candidates(schema):
    intents = schema(slot_questions="intents: {button: {predict: false}}").intents
    assert {name for name, intent in intents.items() if intent.top_level} == {
        "greet",
        "inform",
        "no",
        "order",
        "complain",
    }


def test_scalars_stay_as_typed(schema):
    built = schema(
        slot_questions="intents: {no: {description: off}}\nslots: {time: {examples: [7:30, 007, on, null, 1e3]}}"
    )
    assert built.intents["no"].description == "off"
    assert built.slots["time"].examples == ("7:30", "007", "on", "null", "1e3")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_crlf_change_nothing(schema, encoding):
    questions = "slots:\n  origin: From which café?\n"
    windows = {"slot_questions": questions.replace("\n", "\r\n").encode(encoding)}
    assert schema(slot_questions=questions) == schema(
        **windows, domain=DOMAIN.replace("\n", "\r\n").encode("utf-8-sig")
    )


@pytest.mark.parametrize("content", ["", "# nothing yet\n", "intents:\nslots:\n", "intents:\n  order:\n", "---\n"])
def test_an_empty_questions_file_changes_nothing(schema, content):
    assert schema() == schema(slot_questions=content)


def test_no_break_spaces_change_nothing(schema):
    questions = "intents:\n  order:\n    description: buy a pizza\n"
    assert schema(slot_questions=questions) == schema(slot_questions=questions.replace(" ", "\xa0"))


def test_a_domain_folder_reads_like_one_file(schema, tmp_path):
    head, rest = DOMAIN.split("forms:")
    folder = write_bot(tmp_path / "split", domain__a=head, domain__more__b="forms:" + rest, data__rules=RULES)
    assert schema_of(folder).slots == schema().slots


def test_a_version_2_domain_is_read_where_rasa_reads_it(schema):
    assert schema(domain=DOMAIN.replace("3.1", "2.0")) == schema()
    with pytest.raises(BotError, match="rasa data migrate"):
        schema(domain='version: "2.0"\nslots: {size: {type: text}}')


def test_ducklings_entities_are_left_to_it_unless_the_questions_ask(schema):
    config = "pipeline: [{name: DucklingEntityExtractor, dimensions: [time]}]"
    assert "time" not in schema(config=config).slots
    assert "time" in schema(config=config, slot_questions="slots: {time: When is it}").slots
    assert "size" not in schema(slot_questions="slots: {size: {extract: false}}").slots


def test_a_key_that_names_an_entity_inherits_from_the_slot_it_fills(schema):
    built = schema(slot_questions="slots: {topping: Which extras}")
    assert built.slots["topping"].multiple
    assert built.forms["order_form"].asks["toppings"].slots == ("topping",)


@pytest.mark.parametrize(
    ("change", "answer_intent"),
    [
        (("", ""), "inform"),
        (("inform, ", ""), "out_of_scope"),
        (("inform", "enterData"), "enterData"),
        (("{required_slots", "{ignored_intents: [inform], required_slots"), "out_of_scope"),
        (("type: from_text,", "type: from_text, intent: complain,"), "complain"),
    ],
)
def test_an_answer_gets_an_intent_that_fills_the_slot(schema, change, answer_intent):
    ask = schema(domain=DOMAIN.replace(*change)).forms["order_form"].asks["note"]
    assert (ask.answer_intent, ask.free_text) == (answer_intent, True)


def test_nlu_data_sharpens_the_schema(schema):
    built = schema(
        data__nlu="""
        nlu:
          - intent: order
            examples: |
              - one with [capers](topping) for [noon](time)
          - synonym: Small
            examples: |
              - wee
          - lookup: topping
            examples: |
              - Gorgonzola
        """
    )
    assert built.intents["order"].examples == ("one with capers for noon",)
    assert "time" in built.intents["order"].slots
    assert built.slots["size"].known["wee"] == "Small"
    assert built.slots["toppings"].examples == ("capers", "Gorgonzola")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("slot:\n  size: x", ":1: slot: unknown key 'slot'. Did you mean 'slots'?"),
        ("slots:\n  size:\n    qestion: x", ":3: slots.size.qestion: unknown key 'qestion'. Did you mean 'question'?"),
        ("slots:\n  sise: x", ":2: slots.sise: unknown slot 'sise'. Did you mean 'size'?"),
        ("intents:\n  ordr: x", ":2: intents.ordr: unknown intent 'ordr'. Did you mean 'order'?"),
        ("intents:\n  order:\n    slots: [sizes]", ":3: intents.order.slots: unknown slot 'sizes'"),
        ("intents:\n  order:\n    slots: size", ":3: intents.order.slots: expected a list"),
        ("intents:\n  order:\n    slots: [note]", "no entity fills the slot 'note'"),
        ("intents:\n  order:\n    predict: maybe", "expected true or false"),
        ("intents:\n  order: [ab, cd]", ":2: intents.order: expected keys with values"),
        ("intents:\n  - order", ":1: intents: expected one `name:` a line"),
        ("slots:\n  size: a\n  size: b", ":3: duplicate key 'size'. Merge it with the one on line 2."),
        ("slots:\n  size: {intents: [nope]}", "unknown intent 'nope'"),
        ("slots:\n  size: {entity: cty}", "unknown entity 'cty'. Did you mean 'city'?"),
        ("slots:\n  size: {synonyms: {smal: [wee]}}", "unknown value 'smal'. Did you mean 'Small'?"),
        ("slots:\n  size: Which: big?", ":2: invalid YAML"),
        ("- size", "expected the keys intents, slots"),
        ("slots: &a {size: *a}", "nested without end"),
        ("slots: {size: café}".encode("cp1252"), "Save it as UTF-8"),
    ],
)
def test_a_fault_in_the_questions_names_its_place_and_cause(schema, content, message):
    with pytest.raises(BotError) as raised:
        schema(slot_questions=content)
    assert "slot_questions.yml" in str(raised.value)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"config": "pipeline: [{name: rasa_zerotop.ZeroTOPParser, beem: 2}]"},
            "unknown key 'beem'. Did you mean 'beam'?",
        ),
        ({"config": "pipeline: [{name: rasa_zerotop.ZeroTOPParser, predict: intent}]"}, "Did you mean 'intents'?"),
        ({"config": "pipeline: [{name: rasa_zerotop.ZeroTOPParser, beam: wide}]"}, "beam: expected a whole number"),
        ({"config": "pipeline: [{name: rasa_zerotop.ZeroTOPParser, questions: gone.yml}]"}, "gone.yml: No such file"),
        ({"config": "language: de"}, "the default models read only English, not 'de'"),
        ({"domain": "intents: [a]\nintents: [b]"}, "domain.yml:2: duplicate key 'intents'"),
        ({"domain": 'version: "9.0"\nintents: [a]'}, "Rasa finds no intents here"),
        ({"domain": "intents: 3"}, "domain.yml: Rasa cannot read this"),
        ({"domain": "intents: [a]\nforms: {f: {required_slots: [x]}}"}, "unknown slot 'x'"),
    ],
)
def test_a_fault_in_the_config_or_domain_is_named(schema, files, message):
    with pytest.raises(BotError) as raised:
        schema(**files)
    assert message in str(raised.value)


def test_another_language_is_accepted_with_named_models(schema):
    assert schema(config="language: de\npipeline: [{name: ZeroTOPParser, embedder: a/b, reader: c/d}]").language == "de"
