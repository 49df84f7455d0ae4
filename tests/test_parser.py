import json

import pytest
from conftest import EXAMPLE_BOT, write_bot
from hypothesis import given
from hypothesis import strategies as st

from rasa_zerotop import BotError, Frame, Parser, Value, logic_form
from rasa_zerotop.plugin.message import rasa_message
from rasa_zerotop.schema import Schema, Slot
from rasa_zerotop.zerotop.slots import MAX_DEPTH
from rasa_zerotop.zerotop.values import Normaliser

PIECES = [
    "a ticket to ",
    "tell my ",
    "aunt",
    "Leeds",
    " ",
    "\n",
    "[",
    "]",
    "\\",
    "</s>",
    "<mask>",
    "\ud83d",
    "🎉",
    "İß",
    "東京",
    "\x00",
    "/stop{}",
    "ÉCRIS ",
]
MESSAGES = [
    "from Bath to Hull on Sunday",
    "",
    "let my brother know when I get in",
    "two teas and a muffin please",
    "hiya",
]


def depth(values):
    return 1 + max(depth(value.children) for value in values) if values else 0


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join),
    st.sampled_from([None, "item", "recipient"]),
)
def test_any_message_gets_a_sound_frame(rail, text, asked):
    frame = rail.parse(text, asked)
    assert 0 <= frame.confidence <= 1
    assert all(text[value.start : value.end] == value.text for value in frame.values)
    for parent, child in (pair for value in frame.values for pair in value.descendants()):
        assert parent.start <= child.start < child.end <= parent.end
    assert logic_form.read(frame.logic_form) == frame.tree
    assert json.loads(json.dumps(rasa_message(frame, rail.schema), allow_nan=False))["parsed_by"] == "zerotop"


def test_a_value_nests_an_intent_only_when_it_has_its_slots(rail):
    assert rail.parse("let my brother know when I get in").logic_form == (
        "[IN:share_arrival_time [SL:recipient [IN:get_contact [SL:relation brother ] ] ] ]"
    )
    assert rail.parse("let Ingrid know when I get in").logic_form == "[IN:share_arrival_time [SL:recipient Ingrid ] ]"


def test_a_batch_parses_as_its_messages_do_alone(rail):
    assert [frame.tree for frame in rail.parse_many(MESSAGES * 20)] == [rail.parse(text).tree for text in MESSAGES] * 20


def test_full_precision_in_torch_agrees_with_the_served_model(rail):
    exact = Parser.from_bot(EXAMPLE_BOT, quantize=False, device="cpu")
    assert [frame.tree for frame in exact.parse_many(MESSAGES)] == [frame.tree for frame in rail.parse_many(MESSAGES)]


def test_models_that_the_user_names_serve_the_same_decoder():
    names = {"embedder": "sentence-transformers/all-MiniLM-L6-v2", "reader": "deepset/roberta-base-squad2"}
    parser = Parser.from_bot(EXAMPLE_BOT, **names)
    frame = parser.parse("I lost my umbrella")
    assert (frame.intent, [value.text.split()[-1] for value in frame.values]) == ("report_lost_item", ["umbrella"])
    for text in ("".join(PIECES), "\u200b", "?"):
        assert all(text[value.start : value.end] == value.text for value in parser.parse(text, "item").values)


def test_the_papers_generated_intent_step_is_an_option():
    parser = Parser.from_bot(EXAMPLE_BOT, intent_step="generated", language_model="google/flan-t5-small")
    assert parser.parse("I would like to buy a train ticket").intent == "book_ticket"


def test_a_model_that_cannot_be_loaded_is_named(tmp_path):
    with pytest.raises(BotError, match=f"{tmp_path.name}' cannot be loaded"):
        Parser.from_bot(EXAMPLE_BOT, reader=str(tmp_path))


def test_a_value_in_the_last_sentence_of_a_long_message_is_found(rail):
    text = "It has been a long week and there is plenty still to do. " * 85 + "Please book me a ticket to Inverness."
    frame = rail.parse(text)
    assert frame.intent == "book_ticket"
    assert ("destination", text.index("Inverness")) in [(value.slot, value.start) for value in frame.values]


def test_a_cyclic_schema_ends(tmp_path):
    questions = """
        intents: {delegate: {description: ask someone to do something, slots: [person, task]}}
        slots:
          person: {question: "Who is asked?", examples: [Ada], intents: [delegate]}
          task: {question: "What must they do?", examples: [ask Tom to lock up], intents: [delegate], slots: [task]}
    """
    parser = Parser.from_bot(
        write_bot(tmp_path, domain="intents: [delegate]\nentities: [person, task]", slot_questions=questions)
    )
    assert (
        2
        <= depth(parser.parse("ask Ann to ask Ben to ask Cy to ask Di to ask Ed to ask Flo to sweep").values)
        <= MAX_DEPTH
    )


def test_predict_intents_finds_no_values_and_a_given_intent_is_kept(rail):
    assert Parser.from_bot(EXAMPLE_BOT, predict="intents").parse(MESSAGES[0]).values == ()
    assert (
        rail.parse("is the one to Hull late", intent="book_ticket").logic_form
        == "[IN:book_ticket [SL:destination Hull ] ]"
    )


def test_an_unknown_requested_slot_suggests_the_nearest(rail):
    with pytest.raises(BotError, match="Did you mean 'origin'"):
        rail.parse("Bath", "orign")


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("twenty five", 25),
        ("$1,200.50", 1200.5),
        ("-3", -3),
        ("2 million", 2000000),
        ("5k", 5000),
        ("two and a half", 2.5),
        ("a hundred and five", 105),
        ("1,5", None),
        ("1.2.3", None),
        ("lots", None),
        ("9" * 400, None),
    ],
)
def test_a_float_slot_gets_a_number_or_nothing(text, number):
    assert Normaliser(None, "en")(Slot(name="n", entity="n", question="?", kind="number"), text) == number


def test_a_child_is_listed_at_top_level_only_when_the_domain_asks():
    slots = {name: Slot(name=name, entity=name, question="?") for name in ("item", "color")}
    frame = Frame(
        "red hat",
        (("buy", 1.0),),
        (Value("item", 0, 7, "red hat", "red hat", 1, None, (Value("color", 0, 3, "red", "red", 1),)),),
    )

    def listed(**declared):
        entities = rasa_message(frame, Schema(intents={}, slots=slots, **declared))["entities"]
        return [{key: entity[key] for key in ("entity", "role", "group") if key in entity} for entity in entities]

    assert listed() == listed(roles={"color": ("wall",)}) == [{"entity": "item"}]
    assert listed(roles={"color": ("item",)}) == [{"entity": "item"}, {"entity": "color", "role": "item"}]
    assert listed(groups={"color": ("a", "b")}) == [{"entity": "item"}, {"entity": "color", "group": "a"}]
