import logging
import tarfile
import time

import pytest
from conftest import EXAMPLE_BOT, copy_bot, free_port, parser_at, run, serving
from mock_endpoint import MockEndpoint, answer, knowing

from rasa_zerotop import BotError, Parser
from rasa_zerotop.options import KEY_VARIABLE

TEXT, KEY = "a ticket to York", "sk-very-secret"
BOOKING = knowing(["buy a train"], {"York": "destination"})
FAULTS = {
    "silence": (lambda request: request.hang(), "the deadline passed"),
    "a trickle": (lambda request: request.drip(), "the deadline passed"),
    "429": (lambda request: request.refuse(429), "status 429"),
    "503": (lambda request: request.refuse(503), "status 503"),
    "400": (lambda request: request.refuse(400), "status 400"),
    "a dropped connection": (lambda request: None, "cannot be reached"),
    "a web page": (lambda request: request.send(200, "<html>", "text/html"), "no chat completion"),
    "broken JSON": (lambda request: request.send(200, '{"choices": ['), "no chat completion"),
    "no choices": (lambda request: request.send(200, '{"choices": []}'), "no chat completion"),
    "empty": ("", "is empty"),
    "null": (None, "is empty"),
    "cut off": (lambda request: request.complete('{"answer": "A', "length"), "is cut off"),
    "off the schema": (answer("book_flight"), "outside the schema"),
}


def eventually(condition):
    end = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.1)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_gives_zerotops_parse_and_its_cause_but_never_the_key(endpoint, rail, monkeypatch, caplog, fault):
    monkeypatch.setenv(KEY_VARIABLE, KEY)
    caplog.set_level(logging.DEBUG)
    reply, cause = FAULTS[fault]
    endpoint.reply = lambda _: reply
    frame = parser_at(endpoint.url, deadline=2 if "deadline" in cause else 60).parse(TEXT)
    assert (frame.logic_form, frame.parsed_by) == (rail.parse(TEXT).logic_form, "zerotop")
    assert cause in frame.error and KEY not in frame.error + caplog.text


def test_a_dead_endpoint_is_skipped_until_it_recovers(endpoint):
    parser, healthy = parser_at(endpoint.url, deadline=2, structure="none"), endpoint.probe
    endpoint.reply = endpoint.probe = lambda _: FAULTS["silence"][0]
    parser.parse(TEXT)
    asked = len(endpoint.requests)
    assert "failed earlier" in parser.parse(TEXT).error and len(endpoint.requests) == asked
    endpoint.reply, endpoint.probe = BOOKING, healthy
    eventually(lambda: parser.parse(TEXT).parsed_by == "cof_cot")


def test_a_bot_starts_while_its_endpoint_refuses_connections(caplog):
    port = free_port()
    parser = parser_at(f"http://127.0.0.1:{port}/v1")
    assert "cannot be reached" in caplog.text and "cannot be reached" in parser.parse(TEXT).error
    late = MockEndpoint(port)
    late.reply = BOOKING
    eventually(lambda: parser.parse(TEXT).parsed_by == "cof_cot")
    late.close()


@pytest.mark.parametrize(("status", "advice"), [(401, KEY_VARIABLE), (404, "language_model"), (400, "language_model")])
def test_a_wrong_key_or_model_stops_start_up(endpoint, monkeypatch, status, advice):
    monkeypatch.setenv(KEY_VARIABLE, KEY)
    endpoint.probe = lambda _: lambda request: request.refuse(status)
    with pytest.raises(BotError, match=advice) as raised:
        parser_at(endpoint.url)
    assert KEY not in str(raised.value)


def test_a_server_without_structured_output_is_asked_without(endpoint):
    endpoint.probe = lambda _: lambda it: it.refuse(400) if "response_format" in it.body else it.complete("yes")
    endpoint.reply = lambda prompt: f"Certainly!\n```json\n{BOOKING(prompt)}\n```"
    assert parser_at(endpoint.url).parse(TEXT).parsed_by == "cof_cot"
    assert not any("response_format" in request for request in endpoint.requests)


def test_openais_own_variables_send_nothing_anywhere(endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_ORG_ID", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}\nX-Key: {KEY}")
    monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
    endpoint.reply = BOOKING
    Parser.from_bot(EXAMPLE_BOT, method="cof_cot", language_model="google/flan-t5-base").parse("hello")
    assert not endpoint.requests
    parser_at(endpoint.url).parse(TEXT)
    assert "Bearer none" in endpoint.requests[0]["headers"] and KEY not in repr(endpoint.requests)


@pytest.mark.parametrize(
    "options",
    [{"endpoint": f"http://me:{KEY}@127.0.0.1/v1"}, {"endpoint": f"http://127.0.0.1/v1?key={KEY}"}, {"api_key": KEY}],
)
def test_a_key_among_the_options_is_refused_unquoted(options):
    with pytest.raises(BotError) as raised:
        Parser.from_bot(EXAMPLE_BOT, language_model="mock", **options)
    assert KEY not in str(raised.value)


def test_rasa_trains_without_the_endpoint_and_serves_through_it(endpoint, tmp_path, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, KEY)
    bot = copy_bot(EXAMPLE_BOT, tmp_path / "bot")
    settings = f"ZeroTOPParser\n    method: cof_cot\n    endpoint: {endpoint.url}\n    language_model: mock\n"
    (bot / "config.yml").write_text((bot / "config.yml").read_text().replace("ZeroTOPParser\n", settings))
    healthy, endpoint.probe = endpoint.probe, lambda _: lambda request: request.refuse(401)
    run("rasa", "train", "nlu", "--fixed-model-name", "model", cwd=bot)
    with tarfile.open(bot / "models/model.tar.gz") as model:
        assert not any(KEY.encode() in model.extractfile(each).read() for each in model if each.isfile())
    endpoint.probe, endpoint.reply = healthy, BOOKING
    with serving(bot / "models/model.tar.gz", bot, "--debug") as post:
        assert post("/model/parse", text=TEXT)["parsed_by"] == "cof_cot"
        endpoint.reply = lambda _: FAULTS["503"][0]
        message = post("/model/parse", text=TEXT)
    assert (message["parsed_by"], message["intent"]["name"]) == ("zerotop", "book_ticket")
    log = next(bot.glob("server-*.log")).read_text()
    assert "status 503" in message["parse_error"] and "status 503" in log and KEY not in log
    assert f"Bearer {KEY}" in endpoint.requests[0]["headers"]
