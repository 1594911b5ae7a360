"""Every phrase that a hint can say, with what must hold for it to be true.

A hint is checked by striking out its phrases, so one that is not listed here fails.
"""

import re
from itertools import accumulate

from alleys import Budget, Card, CardMove, Position, View, solve
from alleys.rules.cards import PACK
from alleys.rules.moves import DRAW, REDEAL

CARD = r"(?:10|[AJQK2-9])[♣♦♥♠]"
WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"]
NUMBERS = {word: count for count, word in enumerate([*WORDS, "twelve"], start=1)}
RANKS = {"ace": 1, "jack": 11, "queen": 12, "king": 13}
SLOTS = {
    "<cards>": (
        rf"(the {CARD}(?:(?:, | and | or ){CARD})*)",
        lambda text: [Card.parse(label) for label in re.findall(CARD, text)],
    ),
    "<card>": (rf"(?:the )?({CARD})", Card.parse),
    "<n>": (r"(\w+)", lambda text: NUMBERS.get(text) or int(text)),
    "<rank>": (r"an? ((?:red |black )?\w+)", str),
    "<where>": (rf"(home|into an empty column|onto the {CARD})", str),
}


def check_phrases(text, phrases):
    rest = text
    for phrase, holds in phrases.items():
        slots = re.findall(r"<\w+>", phrase)
        pattern = re.sub(r"<\w+>", lambda slot: SLOTS[slot[0]][0], phrase)
        while found := re.search(pattern, rest, re.IGNORECASE):
            values = [SLOTS[slot][1](x) for slot, x in zip(slots, found.groups(), strict=True)]
            assert holds(*values), f"{found[0]!r} is false in {text!r}"
            rest = rest.replace(found[0], "|", 1)
    assert not re.search(r"\w", rest), f"Nothing checks {rest!r} of {text!r}"


def on(position, card):
    """The cards that lie on it in a column or the waste; None if it is in neither."""
    for pile in (*(up for _, up in position.columns), position.waste):
        if card in pile:
            return list(pile[pile.index(card) + 1 :])
    return None


def column_of(position, card):
    return next((n for n, (_, up) in enumerate(position.columns) if card in up), None)


def is_home(position, card):
    return position.foundations[card.suit] >= card.rank


def is_due(position, card):
    return position.foundations[card.suit] == card.rank - 1


def spaces(position):
    return sum(not up for _, up in position.columns)


def ends_in_a_win(steps):
    position, move = steps[-1]
    return position.play(move).is_won


def where(position, move):
    up = position.columns[move.column - 1].up if move.column else None
    return "home" if up is None else f"onto the {up[-1].label}" if up else "into an empty column"


def check_goal(start, hint):
    end = list(accumulate(hint.plan, Position.play, initial=start))[-1]

    def turned_up(card):
        before = list(accumulate(hint.plan, Position.play, initial=start))[-2]
        index = column_of(before, card)
        return len(end.columns[index].down) < len(start.columns[index].down)

    def emptied(card):
        return not end.columns[column_of(start, card)].up

    assert hint.plan[0] == hint.move
    assert [card.label for card in hint.cards] == re.findall(CARD, hint.goal)
    goals = {
        ": <n> moves?": lambda n: n == len(hint.plan),
        "Free <card>": lambda c: on(start, c) and on(end, c) == [] and is_due(end, c),
        "Dig towards <card>": lambda c: len(on(end, c)) < len(on(start, c)) and is_due(end, c),
        "Send <card> home": lambda c: is_home(end, c) and not is_home(start, c),
        "Empty the column under <card>": emptied,
        "Turn up the card under <card>": turned_up,
        "Get <card> off <card>": lambda a, b: a in on(start, b) and on(end, b) == [],
        "Bring <card> into play": lambda c: column_of(start, c) is None and on(end, c) == [],
        "Build with <card>": lambda c: column_of(end, c) is not None,
        "See more of the stock": lambda: View.of(end).unseen != View.of(start).unseen,
        "Go on through the stock": lambda: not any(isinstance(m, CardMove) for m in hint.plan),
        "Deal new cards": lambda: len(end.stock) < len(start.stock),
    }
    check_phrases(hint.goal, goals)


def check_reason(before, hint, to_come):
    """`to_come` are the moves of this hint and those after it."""
    reason, _, objection = hint.reason.partition(" Why not ")
    steps = list(zip(accumulate(to_come, Position.play, initial=before), to_come, strict=False))
    phrases = card_phrases if isinstance(hint.move, CardMove) else stock_phrases
    check_phrases(reason, phrases(before, hint.move, steps))
    if objection:
        question, answer = objection.split("? ")
        moves = [move for move in before.legal_moves() if isinstance(move, CardMove)]
        obvious = next(m for m in moves if f"{m.card.label} {where(before, m)}" == question)
        check_phrases(answer, objections(before, obvious, steps))


def stock_phrases(before, move, steps):
    game, unseen = before.game, View.of(before).unseen

    def away(card, draws, place):
        index = next(n for n, (_, step) in enumerate(steps) if isinstance(step, CardMove))
        drawn = [step for _, step in steps[:index]].count(DRAW)
        return (steps[index][1].card, drawn, where(*steps[index])) == (card, draws, place)

    return {
        "<card> is <n> draws? away, and can go <where>": away,
        "starts another pass(?:, in the same order as the last)?": lambda: move is REDEAL,
        "deals a new card onto each column, over whatever lies there": lambda: not game.has_waste,
        "moves on to the next card of the stock": lambda: move is DRAW,
        "<cards> to take <card>": lambda parents, c: all(
            parent in unseen and game.builds_on(c, parent) for parent in parents
        ),
        "(?:, or )?<cards> to send home": lambda due: all(
            card in unseen and is_due(before, card) for card in due
        ),
        "(?:, or )?a card to send home": lambda: sum(is_due(before, c) for c in unseen) > 2,
        "looks for(?: cards to build with)?": lambda: move is DRAW and before.pass_number == 1,
    }


def card_phrases(before, move, steps):
    game, card, after = before.game, move.card, before.play(move)
    source = column_of(before, card)
    face_down = 0 if source is None else len(before.columns[source].down)
    turns_up = face_down > 0 and before.columns[source].up[0] == card
    riders = [other for other in PACK if game.builds_on(other, card)]

    def names(words, takers):
        *colour, rank = words.split()
        named = [c for c in PACK if c.rank == (RANKS.get(rank) or int(rank))]
        return takers == [c for c in named if not colour or c.is_red == (colour == ["red"])]

    def is_under(other):
        return card in (on(before, other) or ())

    def uncovers(other):
        return is_under(other) and on(after, other) == []

    def ranked_for(other, place):
        return game.builds_on(other, place)

    def can_go(other, place):
        """The hints may find a better way once this plan is done, so only the rules are asked."""
        return not place.startswith("onto") or ranked_for(other, Card.parse(place.split()[-1]))

    def covers(other, buried):
        return any(other in (on(position, buried) or ()) for position, _ in steps)

    def with_cause(lead, holds):
        """A phrase that ends in a card, with each of the reasons why that card has to move."""
        causes = {
            ", which is in the way of <card>": covers,
            ", which must get off <card>": lambda c, under: c != under,
            ", which covers a face-down card": lambda c: any(
                down and c in up for down, up in before.columns
            ),
            ", whose column is to be emptied": lambda c: not is_home(after, c),
            " from the waste": lambda c: c in after.waste + after.stock,
            "": lambda c: True,
        }
        size = lead.count("<card>")
        return {
            lead + words: lambda *cs, cause=cause: holds(*cs[:size]) and cause(*cs[size - 1 :])
            for words, cause in causes.items()
        }

    empties = spaces(after) > spaces(before)
    return {
        **with_cause(
            "uncovers <card> as a place for <card>", lambda a, b: uncovers(a) and ranked_for(b, a)
        ),
        **with_cause(
            "digs down to <card> as a place for <card>",
            lambda a, b: is_under(a) and ranked_for(b, a),
        ),
        **with_cause("empties a column for <card>", lambda c: empties and game.fills_space(c)),
        **with_cause("comes back to take <card>", lambda c: is_home(before, card) and c in riders),
        **with_cause(
            "it can then take <card>",
            lambda c: ranked_for(c, after.columns[move.column - 1].up[-1]),
        ),
        "(?:uncovers|digs down to) <card>, the last card to move from that column": lambda c: (
            is_under(c) and not face_down
        ),
        "uncovers <card>, so that it can go <where>": lambda c, to: is_under(c) and can_go(c, to),
        "digs down to <card>, so that it can go <where>": lambda c, to: (
            is_under(c) and can_go(c, to)
        ),
        "parks <card> until it can go <where>": lambda c, to: c == card and can_go(c, to),
        "leaves only <cards> on <card>": lambda left, c: is_under(c) and on(after, c) == left[::-1],
        "digs towards <card>: <n> cards still lie on it": lambda c, n: len(on(after, c)) == n,
        "digs towards <card>": lambda c: is_under(c) and is_due(after, c),
        "frees <card>(?:, which can then go home)?": lambda c: uncovers(c) and is_due(after, c),
        "uncovers <card>": uncovers,
        "lets <card> follow": lambda c: c.suit == card.suit and not after.why_not(CardMove(c)),
        "turns up the last face-down card of that column": lambda: turns_up and face_down == 1,
        "turns up one of the <n> face-down cards in that column": lambda n: (
            turns_up and face_down == n
        ),
        "turns up a face-down card": lambda: turns_up,
        "empties a column": lambda: empties,
        "an empty column is room to move the next card that is in the way": lambda: (
            empties and any(map(game.fills_space, PACK[:48]))
        ),
        "leaves an empty column, which a king can use": lambda: (
            empties and game.fills_space(PACK[-1])
        ),
        "works down to <card>, the lowest card of that column": lambda c: (
            is_under(c) and c == min(before.columns[source].up[: -len(on(before, card)) - 1])
        ),
        "opens <card> as a place for <rank>": lambda c, words: (
            uncovers(c) and names(words, [each for each in PACK if ranked_for(each, c)])
        ),
        "puts it in order, so that <card> can be used": uncovers,
        "out of the waste,": lambda: card in before.waste,
        "there (?=it is)": lambda: move.column is not None,
        "it is within reach": lambda: not after.why_not_lift(card),
        "(?:it is|though it was|it can be spared as) a place for <rank>": lambda w: names(
            w, [c for c in PACK if ranked_for(c, card)]
        ),
        "no card can lie on an ace": lambda: not riders,
        "every card that could lie on it is home": lambda: all(is_home(after, c) for c in riders),
        "<rank> can go on <card> instead": lambda words, c: (
            on(after, c) == [] and names(words, [each for each in PACK if ranked_for(each, c)])
        ),
        "the win does not need it as a place for <rank>": lambda words: (
            names(words, riders) and not game.cards_come_back and ends_in_a_win(steps)
        ),
        "it could hold only <rank>, which can go straight home": lambda words: (
            names(words, riders) and all(is_home(after, c) or is_due(after, c) for c in riders)
        ),
    }


def objections(before, obvious, steps):
    game, tried = before.game, before.play(obvious)
    up = before.columns[obvious.column - 1].up if obvious.column else (obvious.card,)

    def fit(cards):
        return all(game.builds_on(card, up[-1]) and card != obvious.card for card in cards)

    def goes(card, place):
        return any(getattr(m, "card", None) == card and where(p, m) == place for p, m in steps)

    return {
        "That would lose the game": lambda: solve(tried, Budget()).verdict == "unwinnable",
        "It can wait|That can still be done afterwards": lambda: (
            not before.play(steps[0][1]).why_not(obvious)
        ),
        "<card> needs an empty column first": lambda c: goes(c, "into an empty column") and not up,
        "<card> needs (?:it as a|that) place first": lambda c: goes(c, f"onto the {up[-1].label}"),
        "<cards> may need (?:it as a|that) place": lambda cards: (
            fit(cards) and not any(is_home(before, card) for card in cards)
        ),
        "It takes the only empty column": lambda: spaces(before) == 1 and not up,
        "It takes an empty column": lambda: spaces(before) > 1 and not up,
        "That changes what the next pass shows": lambda: (
            obvious.card in before.waste and game.stock.draw > 1
        ),
        "It would cover <card>, which can go home": lambda c: up[-1] == c and is_due(before, c),
        "It comes round again in the next pass": lambda: (
            obvious.card in before.waste and before.pass_number != game.stock.passes
        ),
        "The coach finds no gain in it": lambda: obvious != steps[0][1],
    }
