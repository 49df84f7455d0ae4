import json
import subprocess
import zipfile

from conftest import BIN, EXAMPLE_BOT, PROJECT, command, run


def zerotop(name, *arguments, **settings):
    return run("rasa-zerotop", name, "--bot", EXAMPLE_BOT, *arguments, **settings)


def test_parse_writes_one_line_for_each_line_in_order():
    result = zerotop("parse", stdin=b"\xef\xbb\xbfhiya\r\n\r\ncaf\xe9\nbye for now")
    messages = [json.loads(line) for line in result.stdout.splitlines()]
    assert [message["text"] for message in messages] == ["hiya", "", "caf\udce9", "bye for now"]
    assert (messages[0]["intent"]["name"], messages[-1]["intent"]["name"]) == ("greet", "goodbye")


def test_parse_answers_a_line_before_the_next_arrives():
    arguments = [BIN / "rasa-zerotop", "parse", "--bot", EXAMPLE_BOT, "--requested-slot", "origin"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(b"Carlisle\n")
        assert json.loads(process.stdout.readline())["logic_form"] == "[IN:inform [SL:origin Carlisle ] ]"


def test_a_faulty_option_is_one_line_on_standard_error():
    result = zerotop("parse", "--set", "beem=1", "hiya", succeeds=False)
    assert (result.stdout, result.stderr) == ("", "Error: option beem: unknown key 'beem'. Did you mean 'beam'?\n")


def test_evaluate_scores_logic_forms_and_lists_confusions(tmp_path):
    rows = tmp_path / "rows.tsv"
    rows.write_text("a ticket to Hull please\t[IN:book_ticket [SL:destination hull ] ]\nbye for now\t[IN:greet ]\n")
    scores = json.loads(zerotop("evaluate", rows, "--json").stdout)
    assert (scores["intent"], scores["slot_f1"], scores["exact"]) == (50, 100, 50)
    assert scores["confusions"] == [{"gold": "greet", "predicted": "goodbye", "rows": 1}]


def test_evaluate_reads_rasa_yaml_with_roles():
    assert json.loads(zerotop("evaluate", EXAMPLE_BOT / "tests/labelled.yml", "--json").stdout)["slot_f1"] > 70


def test_evaluate_names_a_faulty_line(tmp_path):
    rows = tmp_path / "rows.tsv"
    rows.write_text("hiya\t[IN:greet ]\nbye\t[IN:goodbye\n")
    assert "rows.tsv:2: expected `text <TAB> logic form`" in zerotop("evaluate", rows, succeeds=False).stderr


def test_importing_the_package_and_its_command_line_loads_nothing_heavy():
    loaded = run("python", "-c", "import sys, rasa_zerotop.cli; print(*sys.modules)").stdout.split()
    assert not {"rasa", "torch", "numpy", "onnxruntime"} & set(loaded)


def test_the_wheel_holds_every_file_and_the_adapters_within_25_megabytes(tmp_path):
    run("python", "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, PROJECT)
    sizes = {each.filename: each.file_size for each in zipfile.ZipFile(next(tmp_path.glob("*.whl"))).infolist()}
    adapters = [size for name, size in sizes.items() if name.endswith(".safetensors")]
    assert len(adapters) == 2 and sum(adapters) <= 25_000_000
    for folder, packed in (("rasa_zerotop", "rasa_zerotop"), ("domain_schemas", "rasa_zerotop/domain_schemas")):
        files = [path for path in (PROJECT / folder).rglob("*.*") if path.suffix != ".pyc" and path.name[0] != "."]
        assert {f"{packed}/{path.relative_to(PROJECT / folder)}" for path in files} <= sizes.keys()


def test_the_report_marks_spans_and_keeps_text_as_text(tmp_path):
    rows, page = tmp_path / "rows.tsv", tmp_path / "report.html"
    rows.write_text("a ticket to Hull <script>\t[IN:book_ticket [SL:origin hull ] ]\nbye for now\t[IN:greet ]\n")
    command("evaluate", rows, "--bot", EXAMPLE_BOT, "--report", page)
    html = page.read_text()
    assert '<mark class="differs">Hull<small>origin</small>' in html and "<small>destination</small>" in html
    assert (
        'title="greet parsed as goodbye"' in html
        and "<script" not in html
        and "http" not in html.replace("http-equiv", "")
    )
    assert "no HTML file" in command("evaluate", rows, "--bot", EXAMPLE_BOT, "--report", rows).stderr


def test_evaluate_warns_of_labels_that_cannot_be_right(tmp_path):
    (tmp_path / "rows.tsv").write_text("economy\t[IN:inform [SL:clas standard ] ]\tticket_form.travel_class\n")
    warnings = command("evaluate", tmp_path / "rows.tsv", "--bot", EXAMPLE_BOT, "--requested-slots").stderr
    assert "count as errors: clas." in warnings and "not in their messages: standard." in warnings
