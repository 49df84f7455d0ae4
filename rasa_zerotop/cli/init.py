"""rasa-zerotop init"""

from pathlib import Path

import click

from rasa_zerotop.cli.common import bot_options, say


@click.command()
@bot_options
@click.option("--write-config", is_flag=True, help="Add the importer and the component to config.yml.")
def init(bot: Path, overrides: dict[str, str], write_config: bool) -> None:
    """Draft the questions file from the domain, or add to it what is new."""
    from rasa_zerotop.bootstrap.config import apply_config, config_lines
    from rasa_zerotop.bootstrap.draft import Draft
    from rasa_zerotop.plugin.bot import COMPONENT, Bot

    files = Bot.at(bot)
    files.steps("importers")  # a faulty config stops us before anything is written
    draft = Draft(files, files.options(overrides))
    added = draft.write()
    counts = f"intents added: {len(added.intents)}, slots added: {len(added.slots)}"
    say(f"{draft.path}: {counts if added.intents or added.slots else 'nothing is new'}.")
    for remark in added.remarks:
        say(f"  {remark}")
    if write_config:
        is_changed = apply_config(files.config_path, files.facts().has_retrieval_intents)
        outcome = "updated, and its pipeline is now" if is_changed else "nothing to add to its pipeline"
        say(f"{files.config_path}: {outcome}: {', '.join(name for name, _ in files.pipeline())}.")
    elif COMPONENT not in dict(files.pipeline()):
        say(f"\n{files.config_path} needs these lines, which --write-config adds:\n\n{config_lines()}")
    say("Next: describe the intents, then run `rasa-zerotop check`.")
