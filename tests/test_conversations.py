"""Kinds of message that real conversations bring, with the real models."""

from pathlib import Path

import pytest
from conftest import copy_bot, write_bot

from rasa_zerotop import Parser
from rasa_zerotop.plugin.message import rasa_message

CONCIERGE = Path(__file__).parent / "concierge"


@pytest.fixture(scope="module")
def bot():
    return Parser.from_bot(CONCIERGE)


def meaning(frame):
    assert frame.confidence > 0.3 and frame.confidence - frame.ranking[1][1] > 0.1, "FallbackClassifier would step in"
    return frame.intent, [(value.slot, value.value) for value in frame.values]


@pytest.mark.parametrize(
    ("asked", "text", "values"),
    [
        ("name", "Florence", [("name", "Florence")]),
        ("hometown", "Florence", [("hometown", "Florence")]),
        ("name", "it's Thandiwe Dlamini", [("name", "Thandiwe Dlamini")]),
        ("hometown", "i live in cork", [("hometown", "cork")]),
        ("amount", "75", [("amount", 75)]),
        ("amount", "twenty five", [("amount", 25)]),
        ("amount", "make it $1,250.50", [("amount", 1250.5)]),
        ("party_size", "there will be nine of us", [("party_size", 9)]),
        ("day", "tomorrow, for six of us", [("day", "tomorrow"), ("party_size", 6)]),
        ("recipient", "Kwame, 40 euros", [("recipient", "Kwame"), ("amount", 40)]),
        ("size", "a larg one", [("size", "large")]),
        ("size", "a big one", [("size", "large")]),
        ("size", "just a tiny one", [("size", "small")]),
        ("size", "MEDIUM", [("size", "medium")]),
        (
            "toppings",
            "add olives, ham and basil, but no onions",
            [("toppings", each) for each in ("olives", "ham", "basil")],
        ),
        ("toppings", "mushrooms and spinach, without garlic", [("toppings", "mushrooms"), ("toppings", "spinach")]),
        ("remark", "the lift was broken on my last visit", []),
    ],
)
def test_a_plain_answer_is_inform_with_its_values(bot, asked, text, values):
    assert meaning(bot.parse(text, asked)) == ("inform", values)


@pytest.mark.parametrize(
    ("asked", "text", "intent"),
    [
        ("name", "actually, cancel that", "stop"),
        ("hometown", "never mind", "stop"),
        ("name", "hello", "greet"),
        ("recipient", "wait, what's my account balance?", "check_balance"),
        ("day", "oh forget the whole thing", "stop"),
        ("remark", "how much money is in my account", "check_balance"),
        ("newsletter", "yes, why not", "affirm"),
        ("newsletter", "nah, not for me", "deny"),
    ],
)
def test_another_intent_interrupts_and_fills_nothing(bot, asked, text, intent):
    assert meaning(bot.parse(text, asked)) == (intent, [])


@pytest.mark.parametrize(
    ("text", "value"),
    [("yeah, go on then", True), ("no, too chilly", False), ("of course", True), ("I'd rather not", False)],
)
def test_yes_or_no_fills_a_bool_slot(bot, text, value):
    assert meaning(bot.parse(text, "outdoors"))[1] == [("outdoors", value)]


@pytest.mark.parametrize("text", ["maybe", "Tuesday", "is it heated?"])
def test_a_bool_slot_takes_nothing_but_yes_or_no(bot, text):
    assert "outdoors" not in [value.slot for value in bot.parse(text, "outdoors").values]


@pytest.mark.parametrize("text", ["a purple one", "a spicy one", "size 14"])
def test_a_categorical_slot_takes_nothing_outside_its_values(bot, text):
    assert "size" not in [value.slot for value in bot.parse(text, "size").values]


@pytest.mark.parametrize(
    ("text", "intent", "values"),
    [
        ("send 20 dollars to oluwaseun", "transfer_money", [("amount", 20), ("recipient", "oluwaseun")]),
        ("transfer 300 to xiadani please", "transfer_money", [("amount", 300), ("recipient", "xiadani")]),
        ("thanks a ton", "thanks", []),
        ("a million thanks", "thanks", []),
        ("I don't feel great", "mood_unhappy", []),
        ("I'm really not doing well", "mood_unhappy", []),
        ("to Oslo from Lisbon", "book_flight", [("destination", "Oslo"), ("origin", "Lisbon")]),
        ("I need to get to Porto", "book_flight", [("destination", "Porto")]),
        ("any flights out of nairobi", "book_flight", [("origin", "nairobi")]),
    ],
)
def test_an_opening_message(bot, text, intent, values):
    assert meaning(bot.parse(text)) == (intent, values)


@pytest.mark.parametrize(
    "text", ["how long do I boil an egg", "who painted the Sistine Chapel", "explain photosynthesis"]
)
def test_a_bank_bot_turns_away_other_topics(tmp_path, text):
    domain = "intents: [greet, affirm, deny, transfer_money, check_balance, block_card]\nentities: [amount, recipient]"
    assert meaning(Parser.from_bot(write_bot(tmp_path, domain=domain)).parse(text)) == ("out_of_scope", [])


@pytest.mark.parametrize("text", ["no", "i dunno", "what?"])
def test_a_stock_phrase_fills_nothing_even_without_its_intent(rail, text):
    assert rail.parse(text, "origin").values == ()


def test_an_answer_can_give_both_roles(rail):
    assert meaning(rail.parse("from Leeds to York", "origin")) == (
        "inform",
        [("origin", "Leeds"), ("destination", "York")],
    )


@pytest.mark.parametrize("text", ["75", "12.50", "four"])
def test_a_bare_number_starts_nothing(bot, text):
    assert bot.parse(text).intent in ("inform", "out_of_scope")


def test_without_inform_an_answer_is_out_of_scope_with_its_entities(tmp_path):
    folder = copy_bot(CONCIERGE, tmp_path / "bot")
    write_bot(folder, domain=(folder / "domain.yml").read_text().replace(" inform,", ""))
    parser = Parser.from_bot(folder)
    assert meaning(parser.parse("Florence", "hometown")) == ("out_of_scope", [("hometown", "Florence")])
    assert meaning(parser.parse("send 30", "amount")) == ("out_of_scope", [("amount", 30)])


@pytest.mark.parametrize(
    ("text", "colors"),
    [
        ("a green coat and white boots", ["green", "white"]),
        ("I want to buy a yellow scarf and a blue shirt", ["yellow", "blue"]),
    ],
)
def test_each_composite_has_its_own_parts_and_group(bot, text, colors):
    entities = rasa_message(bot.parse(text), bot.schema)["entities"]
    items = [entity for entity in entities if entity["entity"] == "item"]
    assert [[part["value"] for part in item["entities"]] for item in items] == [[color] for color in colors]
    assert [(each["value"], each["group"]) for each in entities if each["entity"] == "color"] == list(
        zip(colors, "12", strict=True)
    )


def test_offsets_count_code_points_and_find_the_right_occurrence(bot):
    (area,) = bot.parse("🎉 a Parisian cafe in Paris").values
    assert (area.start, area.end) == (21, 26)


def test_a_lookup_table_teaches_a_value(tmp_path):
    lookup = "nlu:\n  - lookup: topping\n    examples: |\n      - 'Nduja\n      - Devil's Dust\n"
    parser = Parser.from_bot(write_bot(copy_bot(CONCIERGE, tmp_path / "bot"), data__nlu=lookup))
    assert meaning(parser.parse("a pizza with devil's dust")) == ("order_pizza", [("toppings", "Devil's Dust")])


def test_examples_teach_an_intent_with_a_meaningless_name(tmp_path):
    nlu = "nlu:\n  - intent: x17\n    examples: |\n      - the boiler has gone cold\n      - no hot water in the flat\n"
    parser = Parser.from_bot(write_bot(tmp_path, domain="intents: [greet, pay_rent, x17]", data__nlu=nlu))
    assert parser.parse("our heating and hot water stopped working").intent == "x17"
