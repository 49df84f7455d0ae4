"""Real `rasa` commands, with the real models."""

import json
import shutil
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import EXAMPLE_BOT, copy_bot, free_port, run, say, serving, write_bot


@pytest.fixture(scope="module")
def redis_endpoints(tmp_path_factory):
    if not shutil.which("redis-server"):
        pytest.skip("needs redis-server")
    folder, port = tmp_path_factory.mktemp("redis"), free_port()
    store = f"{{type: redis, url: 127.0.0.1, port: {port}"
    write_bot(folder, endpoints=f"tracker_store: {store}, db: 0}}\nlock_store: {store}, db: 1}}\n")
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as redis:
        yield folder / "endpoints.yml"
        redis.kill()


@pytest.fixture(scope="module")
def server(trained_example, tmp_path_factory):
    """It runs in an empty folder, so the archive must hold all that the YAML files said."""
    with serving(trained_example / "models/example.tar.gz", tmp_path_factory.mktemp("empty")) as post:
        yield post


def test_a_conversation_over_rest_completes_the_form(server):
    assert say(server, "ana", "I need a ticket to Glasgow") == ["Where are you leaving from?"]
    assert say(server, "ana", "Newcastle") == ["On which day?"]
    assert say(server, "ana", "is the train delayed?") == ["All trains are running on time.", "On which day?"]
    assert say(server, "ana", "next Tuesday") == ["Standard or first class?"]
    assert say(server, "ana", "economy please") == ["Booked: Newcastle to Glasgow, next Tuesday, standard class."]
    assert say(server, "ana", "I'd like to buy another ticket") == ["Where are you leaving from?"]
    assert say(server, "ana", "never mind") == ["All right, I have dropped that."]


def test_the_api_gives_the_same_parse_as_the_command_line(server):
    text = "tell my sister when I arrive"
    served = server("/model/parse", text=text)
    printed = json.loads(run("rasa-zerotop", "parse", "--bot", EXAMPLE_BOT, text).stdout)
    assert {key: served[key] for key in printed} == printed
    assert served["entities"][0]["entities"][0]["value"] == "sister"


@pytest.mark.parametrize("text", ["", "  ", "🎉🎉", "你好", "[a](b) ]", "</s> <mask>"])
def test_odd_messages_get_an_intent(server, text):
    assert isinstance(server("/model/parse", text=text)["intent"]["confidence"], float)


def test_a_payload_keeps_its_own_intent_and_entities(server):
    parsed = server("/model/parse", text='/book_ticket{"day": "Monday"}')
    assert (parsed["intent"]["name"], [entity["value"] for entity in parsed["entities"]]) == ("book_ticket", ["Monday"])


def test_a_message_past_the_limit_falls_back_with_the_reason(server):
    parsed = server("/model/parse", text="ticket " * 1000)
    assert parsed["intent"]["name"] == "nlu_fallback"
    assert "5,000" in parsed["parse_error"]


def test_rasa_test_nlu_scores_our_entities(trained_example):
    run(
        "rasa",
        "test",
        "nlu",
        "-m",
        "models/example.tar.gz",
        "--nlu",
        "tests/labelled.yml",
        "--no-plot",
        cwd=trained_example,
    )
    report = json.loads((trained_example / "results/ZeroTOPParser_report.json").read_text())
    assert report["micro avg"]["f1-score"] > 0.7


def stored(archive):
    with tarfile.open(archive) as files:
        (member,) = (each for each in files if each.name.endswith("zerotop.json"))
        return json.load(files.extractfile(member))


def test_only_an_edit_retrains(trained_example, tmp_path):
    def train():
        result = run("rasa", "train", "--fixed-model-name", "again", cwd=trained_example)
        return "Restored component 'ZeroTOPParser' from cache" not in result.stderr + result.stdout

    questions = trained_example / "slot_questions.yml"
    questions.write_text(questions.read_text() + "# a comment\n")
    assert not train()
    questions.write_text(questions.read_text().replace("What was lost?", "What went missing?"))
    assert train()
    assert (
        stored(trained_example / "models/again.tar.gz")["schema"]["slots"]["item"]["question"] == "What went missing?"
    )


def test_a_faulty_questions_file_stops_training_without_a_traceback(tmp_path):
    bot = write_bot(copy_bot(EXAMPLE_BOT, tmp_path / "bot"), slot_questions="slots:\n  orgin: From where?\n")
    result = run("rasa", "train", cwd=bot, succeeds=False)
    assert "slot_questions.yml:2: slots.orgin: unknown slot 'orgin'. Did you mean 'origin'?" in result.stdout
    assert "Traceback" not in result.stdout + result.stderr


def test_a_bot_with_examples_needs_no_importer_beside_rasas_own_components(tmp_path):
    write_bot(
        tmp_path,
        config="""
            recipe: default.v1
            assistant_id: test
            language: en
            pipeline:
              - name: WhitespaceTokenizer
              - name: CountVectorsFeaturizer
              - name: RegexEntityExtractor
              - {name: DIETClassifier, epochs: 1, entity_recognition: false, run_eagerly: true}
              - name: rasa_zerotop.ZeroTOPParser
              - name: EntitySynonymMapper
              - {name: ResponseSelector, epochs: 1}
              - name: FallbackClassifier
        """,
        elsewhere="""
            intents: [subscribe, faq]
            entities: [email]
            responses:
              utter_faq/opening_hours: [{text: Nine to five.}]
              utter_faq/parking: [{text: Behind the shop.}]
        """,
        data__nlu=r"""
            nlu:
              - intent: subscribe
                examples: |
                  - sign up [bo@example.com](email) for the newsletter
                  - put [li@example.net](email) on the mailing list
              - intent: faq/opening_hours
                examples: |
                  - until when is the shop open
              - intent: faq/parking
                examples: |
                  - where could I leave the car
              - regex: email
                examples: |
                  - [\w.]+@[\w.]+
        """,
    )
    run("rasa", "train", "nlu", "-d", "elsewhere.yml", "--fixed-model-name", "mixed", cwd=tmp_path)
    with serving(tmp_path / "models/mixed.tar.gz", tmp_path) as post:
        parsed = post("/model/parse", text="subscribe me, it's ana@example.org")
        assert parsed["intent"]["name"] == "subscribe"
        assert [(each["value"], each["extractor"]) for each in parsed["entities"]] == [
            ("ana@example.org", "RegexEntityExtractor")
        ]
        parsed = post("/model/parse", text="what are your opening times on Sunday")
        assert parsed["intent"]["name"] == "faq"
        assert parsed["response_selector"]["default"]["response"]["intent_response_key"].startswith("faq/")


def test_two_replicas_on_redis_keep_twenty_conversations_apart(trained_example, redis_endpoints, tmp_path):
    cities = "Aberdeen Bath Cardiff Derby Exeter Falkirk Glasgow Hull Ipswich Leeds London Manchester Norwich Oxford"
    cities = [*cities.split(), "Plymouth", "Sheffield", "Swansea", "York", "Dundee", "Bristol"]
    model, shared = trained_example / "models/example.tar.gz", ("--endpoints", redis_endpoints)
    with serving(model, tmp_path, *shared) as one, serving(model, tmp_path, *shared) as other:

        def converse(number):
            turns = ["I want to buy a ticket", cities[number], cities[number - 7], f"June {number + 1}", "first class"]
            return [say((one, other)[(number + turn) % 2], f"user{number}", text) for turn, text in enumerate(turns)][
                -1
            ]

        with ThreadPoolExecutor(20) as pool:
            endings = list(pool.map(converse, range(20)))
    assert endings == [[f"Booked: {cities[n]} to {cities[n - 7]}, June {n + 1}, first class."] for n in range(20)]
