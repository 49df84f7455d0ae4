import re
import subprocess

from conftest import BIN, EXAMPLE_BOT, command, copy_bot

from rasa_zerotop import Parser
from rasa_zerotop.models.embedder import IntentModel


def test_the_tree_has_intents_answers_abstentions_and_nesting():
    tree = command("explain", "--bot", EXAMPLE_BOT, "a ticket to York").stdout
    assert re.search(r"book_ticket  [01]\.\d\d", tree)
    assert re.search(r"go to\?  → York  [01]\.\d\d", tree) and re.search(r"which day\?  \(no answer\)  0\.\d\d", tree)
    answer = command("explain", "--bot", EXAMPLE_BOT, "--requested-slot", "travel_class", "economy").stdout
    assert "→ economy = standard" in answer
    assert 'get_contact in "my aunt"' in command("explain", "--bot", EXAMPLE_BOT, "tell my aunt when I get in").stdout


def test_a_message_is_not_obeyed_by_the_terminal():
    assert (
        r"[red]hi[/] :smile: \x1b[2J" in command("explain", "--bot", EXAMPLE_BOT, "[red]hi[/] :smile: \x1b[2J").stdout
    )


def test_the_prompt_reloads_the_files_and_outlives_a_fault(tmp_path):
    questions = copy_bot(EXAMPLE_BOT, tmp_path / "bot") / "slot_questions.yml"
    arguments = [BIN / "rasa-zerotop", "explain", "--bot", questions.parent]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as prompt:

        def reply(line):
            prompt.stdin.write(f"{line}\n")
            shown = ""
            while not re.search(r"\[IN:|Error|^$", last := prompt.stdout.readline()):
                shown += last
            return shown + last

        assert "On which day?" in reply("a ticket for Monday")
        questions.write_text("slots: [")
        assert "invalid YAML" in reply("")
        questions.write_text("slots: {day: 'For when?'}")
        assert "For when?  → Monday" in reply("")
        prompt.communicate()
    assert prompt.returncode == 0


def test_a_reload_sees_edits_to_the_domain_and_the_data_and_embeds_only_those(tmp_path, monkeypatch):
    bot, embedded, embed = copy_bot(EXAMPLE_BOT, tmp_path / "bot"), [], IntentModel.embed
    Parser.from_bot(bot)
    monkeypatch.setattr(IntentModel, "embed", lambda model, texts: embedded.extend(texts) or embed(model, texts))
    domain = bot / "domain.yml"
    domain.write_text(domain.read_text().replace("\nintents:\n", "\nintents:\n  - find_lost_umbrella\n"))
    assert "find_lost_umbrella" in Parser.from_bot(bot).schema.intents and "find lost umbrella" in embedded
    embedded.clear()
    (bot / "data/nlu.yml").write_text("nlu:\n- intent: find_lost_umbrella\n  examples: |\n    - my brolly is gone\n")
    assert Parser.from_bot(bot).schema.intents["find_lost_umbrella"].examples == ("my brolly is gone",)
    assert embedded == ["my brolly is gone"]
