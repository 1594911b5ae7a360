"""What the text beneath a game's table, its rules page and its reference sheet are made of."""

from alleys.language.messages import _
from alleys.learn import advice, rulebook
from alleys.learn.facts import AIM, changes, facts
from alleys.learn.first_steps import first_steps
from alleys.learn.odds import PUBLISHED, REPORTED, odds
from alleys.learn.overviews import OVERVIEWS
from alleys.learn.questions import questions
from alleys.learn.trials import habit_trial, risks
from alleys.rules.games import Game
from alleys.web.pages.diagrams import deal_diagram, example_diagrams, win_diagram


def table_context(game: Game) -> dict[str, object]:
    return {"overview": OVERVIEWS[game], "solver": odds(game, "solver"), "fair": odds(game, "fair")}


def rules_context(game: Game) -> dict[str, object]:
    return {
        **_shared(game),
        **table_context(game),
        **_strategy(game),
        "steps": first_steps(game),
        "rules": rulebook.rules_of_play(game),
        "win": win_diagram(),
        "questions": questions(game),
        "confidence": 0.95,
        "published": PUBLISHED.get(game),
        "reported": REPORTED.get(game),
        "related": {other: changes(game, other) for other in OVERVIEWS[game].related},
    }


def reference_context(game: Game) -> dict[str, object]:
    told_in_the_deal = ["Columns", "Kings", "Aces"] + ["Hidden cards"] * (not game.hides_cards)
    brief = {_(topic): fact for topic, fact in facts(game).items() if topic not in told_in_the_deal}
    examples = rulebook.building(game).examples + rulebook.moving(game).examples
    return {**_shared(game), "brief": brief, "examples": examples}


def _shared(game: Game) -> dict[str, object]:
    return {
        "aim": _(AIM),
        "dealing": rulebook.the_deal(game),
        "layout": deal_diagram(game),
        "example_diagrams": example_diagrams,
    }


def _strategy(game: Game) -> dict[str, object]:
    if game.hides_cards:
        return {"trial": habit_trial(game), "habits": advice.habits(game)}
    return {
        "trial": None,
        "warnings": advice.warnings(game),
        "certainties": advice.certainties(game),
        "risks": {_(advice.KINDS_OF_MOVE[kind]): risk for kind, risk in risks(game).items()},
    }
