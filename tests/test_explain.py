import re
import subprocess

from conftest import BIN, EXAMPLE_BOT, command, copy_bot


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
