"""python -m benchmarks.bots BOTS OUT_OF_SCOPE_FILE {design,report}: other people's bots, without their examples."""

import sys
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.common import WORKSPACE, report
from rasa_zerotop.bootstrap.draft import Draft
from rasa_zerotop.evaluation.metrics import Outcome, summary
from rasa_zerotop.evaluation.rows import outcomes, read_rows
from rasa_zerotop.frame import OUT_OF_SCOPE
from rasa_zerotop.logic_form import name_of
from rasa_zerotop.parser import Parser
from rasa_zerotop.plugin.bot import Bot
from rasa_zerotop.schema.conventions import convention_for

QUESTIONS = Path(__file__).parent.resolve() / "questions"


def figures(bot: Bot, options: dict[str, Any], half: int, strangers: list[str]) -> dict[str, Any]:
    settings = bot.options(options)
    parser, facts = Parser(bot.schema(settings), settings), bot.facts()
    wanted = {*parser.schema.intents, OUT_OF_SCOPE} - {"inform"}
    rows = [row for row in read_rows(bot.folder / "data")[half::2] if name_of(row.gold) in wanted]
    results = []
    for outcome in outcomes(parser, rows):
        ours = tuple(slot for slot in outcome.gold.children if name_of(slot) not in facts.foreign_entities)
        results.append(Outcome(outcome.text, outcome.gold._replace(children=ours), outcome.predicted))
    in_scope = [outcome for outcome in results if name_of(outcome.gold) != OUT_OF_SCOPE]
    return {
        "rows": len(results),
        "intent": summary(results)["intent"],
        "task": summary([each for each in in_scope if not convention_for(name_of(each.gold))])["intent"],
        "small talk": summary([each for each in in_scope if convention_for(name_of(each.gold))])["intent"],
        "entity F1": summary(results)["slot_f1"],
        "own turned away": round(100 * mean(name_of(each.predicted) == OUT_OF_SCOPE for each in in_scope), 1),
        "strangers turned away": round(
            100 * mean(each.intent == OUT_OF_SCOPE for each in parser.parse_many(strangers)), 1
        )
        if strangers
        else None,
    }


def drafted(bot: Bot) -> Path:
    """What `rasa-zerotop init` writes for the bot."""
    path = WORKSPACE / f"{bot.folder.name}-draft.yml"
    path.unlink(missing_ok=True)
    Draft(bot, bot.options({"questions": str(path)})).write()
    return path


def main(bots: Path, out_of_scope: Path, half: str) -> None:
    lines = out_of_scope.read_text(encoding="utf-8").splitlines()
    for source in ("domain alone", "drafted", "with questions"):
        accuracies = []
        for path in sorted(QUESTIONS.glob("*.yml")):
            bot, options, strangers = Bot.at(bots / path.stem), {}, []
            if source == "drafted":
                options = {"questions": str(drafted(bot))}
            elif source == "with questions":
                options, strangers = {"questions": str(path)}, lines
            result = figures(bot, options, ("design", "report").index(half), strangers)
            report(f"{path.stem}, {source}", result)
            accuracies.append(result["intent"])
        report("mean intent accuracy", round(mean(accuracies), 1))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
