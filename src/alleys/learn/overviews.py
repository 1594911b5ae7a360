"""What a game's record cannot say: its character, its kin, and how other programs play it."""

from typing import NamedTuple

from alleys.language.messages import N_
from alleys.rules.games import (
    BAKERS_DOZEN,
    BELEAGUERED_CASTLE,
    BLIND_ALLEYS,
    EASTHAVEN,
    FLOWER_GARDEN,
    KLONDIKE,
    KLONDIKE_DRAW_3,
    PAS_SEUL,
    STREETS_AND_ALLEYS,
    Game,
)


class Overview(NamedTuple):
    """In English, to be translated when it is shown."""

    tagline: str
    idea: str
    """For the rules page, with the next two. The rest are for the text beneath the table."""
    related: tuple[Game, ...]
    elsewhere: tuple[str, ...]
    character: str
    play: tuple[str, ...]
    """In paragraphs."""
    tip: str
    odds: str
    next_games: dict[Game, str]
    """Why a player of this game might like each."""


_SAME_DEALS = N_("A deal number gives the same layout here as in PySolFC.")
_BACK_IN_ONE = N_("AisleRiot lets cards come back from the foundations. Here they stay.")
_BACK_IN_BOTH = N_(
    "AisleRiot and PySolFC let cards come back from the foundations. Here they stay."
)

OVERVIEWS = {
    STREETS_AND_ALLEYS: Overview(
        tagline=N_("Every card in sight, and one moves at a time. All skill, no surprises."),
        idea=N_(
            "The whole pack lies face up in columns, and your task is to sort it by suit, from ace "
            "to king. The low cards that you need are buried, and you may move only one card at a "
            "time. Nothing is hidden and nothing is drawn, so it is a puzzle: look ahead, clear a "
            "column, and use that room to dig."
        ),
        related=(BELEAGUERED_CASTLE, BAKERS_DOZEN, FLOWER_GARDEN),
        elsewhere=(_BACK_IN_ONE, _SAME_DEALS),
        character=N_(
            "Streets and Alleys is a solitaire for people who like to think. All 52 cards are in "
            "plain view before you touch one, so no unlucky draw can spoil a good plan. On a "
            "kitchen table it is laid out in two wings, with the foundations running down the "
            "street between them. A good game starts slowly, and ends in a rush as the whole pack "
            "comes loose."
        ),
        play=(
            N_(
                "You want four piles, one for each suit, that climb from ace to king. These are "
                "the foundations, and the aces that start them are somewhere in the eight columns."
            ),
            N_(
                "Only the last card of a column is free to move. It can go to its foundation, or "
                "onto another free card that is one rank higher, whatever the suit. Cards always "
                "travel alone. Once you have cleared a column, you may put any free card in the "
                "gap."
            ),
        ),
        tip=N_(
            "Before your first move, pick the column that looks easiest to clear, and work towards "
            "that. One gap gives you room to breathe, so be slow to fill it with a king."
        ),
        odds=N_("With a real pack, then, a lost game is often no fault of yours."),
        next_games={
            BELEAGUERED_CASTLE: N_("The moves are the same, but the aces are dug out for you."),
            BAKERS_DOZEN: N_("Its columns are shorter, and far more of its shuffles come out."),
        },
    ),
    BLIND_ALLEYS: Overview(
        tagline=N_("Six short columns, a long stock and two passes. Care nearly always wins."),
        idea=N_(
            "Sort the pack by suit, from ace to king. A few cards lie in short columns, most of "
            "them face down, and the rest wait in a pile that you turn over card by card. Stack "
            "red on black and black on red to uncover what is hidden. It looks like luck, but a "
            "few good habits win most deals."
        ),
        related=(PAS_SEUL, EASTHAVEN, KLONDIKE),
        elsewhere=(
            N_(
                "PySolFC starts with the aces on the foundations, and a stock of 30. So a deal "
                "number gives a different layout there."
            ),
        ),
        character=N_(
            "Blind Alleys will feel familiar if you have ever played solitaire on a computer, and "
            "it is kinder than its name. Only twelve cards are hidden in the columns, so the table "
            "opens up quickly. The suspense is in the stock, the pile that you draw from, because "
            "you get just two trips through it. It makes a good game for a tea break."
        ),
        play=(
            N_(
                "Your goal is to gather each suit on its own foundation, starting with the ace and "
                "ending with the king. In the six columns, cards go downwards in alternating "
                "colours, so a black 6 belongs on a red 7. Cards that are in order can move "
                "together, and anything that you can move may fill an empty column."
            ),
            N_(
                "When you need a fresh card, tap the stock. Use the card that appears, or leave it "
                "and tap again. After all 34 have gone by, those that you left come round once "
                "more."
            ),
        ),
        tip=N_(
            "Forget the old habit of keeping a gap for a king. Put an empty column to work "
            "straight away, best of all for a move that turns a hidden card over."
        ),
        odds=N_("So this is a game in which a little care is richly repaid."),
        next_games={
            PAS_SEUL: N_(
                "It has the same layout, and takes away your second trip through the stock."
            ),
            KLONDIKE: N_("It hides more cards, but lets you draw for as long as you like."),
        },
    ),
    BELEAGUERED_CASTLE: Overview(
        tagline=N_("Streets and Alleys with a head start: the aces begin at home."),
        idea=N_(
            "The aces are the castle, and the rest of the pack lies around them, face up. Free the "
            "other cards one at a time and build each suit up to its king. Nothing is hidden, so "
            "every win is one that you planned."
        ),
        related=(STREETS_AND_ALLEYS, BAKERS_DOZEN, FLOWER_GARDEN),
        elsewhere=(_BACK_IN_ONE, _SAME_DEALS),
        character=N_(
            "Beleaguered Castle takes its name from its traditional layout, in which the four aces "
            "stand in the middle like a keep, with the other cards camped on either side. Lifting "
            "the siege takes patience more than luck, for you can read every card from the outset. "
            "The first few moves are cramped, and they often decide the game."
        ),
        play=(
            N_(
                "The aces have already begun the four foundations. Add the 2 of each suit, then "
                "the 3, and carry on until the kings are in place."
            ),
            N_(
                "The other 48 cards wait in eight columns, where only the last card of each is "
                "free. Move it to its foundation, or onto a free card that is one rank higher, of "
                "whichever suit you please. You carry a single card each time. A column that you "
                "have cleared will hold any card, which makes it the most useful place on the "
                "table."
            ),
        ),
        tip=N_(
            "Find the four 2s before you begin, and see what lies on each. Try to free them "
            "without piling more cards over the 3s and 4s that you will want next."
        ),
        odds=N_("Some castles simply cannot be relieved, however well you play."),
        next_games={
            STREETS_AND_ALLEYS: N_("It buries the aces too, for when you want a sterner test."),
            FLOWER_GARDEN: N_("It builds the same way, and gives you sixteen spare cards to use."),
        },
    ),
    BAKERS_DOZEN: Overview(
        tagline=N_("Thirteen columns of four, and an empty one stays empty."),
        idea=N_(
            "Sort the pack by suit, from ace to king, out of many short columns with every card in "
            "sight. No card is buried deep and the kings start out of the way. The catch is that a "
            "column that you empty is gone for good."
        ),
        related=(STREETS_AND_ALLEYS, BELEAGUERED_CASTLE, FLOWER_GARDEN),
        elsewhere=(_BACK_IN_BOTH, _SAME_DEALS),
        character=N_(
            "A baker's dozen is thirteen, and that is how many columns this solitaire spreads "
            "before you. Each holds just four cards, all face up, so nothing is ever far from "
            "reach at the start. The deal even does you a favour, by tucking the kings in at the "
            "back where they trap nothing. It is a gentle way into the games that are won by "
            "looking ahead."
        ),
        play=(
            N_(
                "Clear the table by sending every card to the foundation of its suit, the ace "
                "first and the king last."
            ),
            N_(
                "You may pick up the last card of any column, and no other. If its foundation is "
                "not ready for it, lay it on the last card of another column, which must be one "
                "rank higher but can be of any suit. There is nothing to draw from. A column that "
                "runs out of cards is closed for the rest of the game."
            ),
        ),
        tip=N_(
            "Clearing a column earns you nothing here. Let a lone card stay as a landing place for "
            "others, until it can go to its foundation and you have no more use for it."
        ),
        odds=N_(
            "If you are stuck, there was very probably a way through, so it is worth going back."
        ),
        next_games={
            BELEAGUERED_CASTLE: N_("Its columns are fewer and deeper, and you can refill them."),
            FLOWER_GARDEN: N_("It also shows every card, and sixteen of them are free at once."),
        },
    ),
    FLOWER_GARDEN: Overview(
        tagline=N_("Six beds, and a bouquet of sixteen cards to pick from at any time."),
        idea=N_(
            "Sort the pack by suit, from ace to king, with every card in sight. The columns are "
            "the flower beds, and the spare cards are a bouquet from which you may pick any card "
            "at any time. Each one that you plant makes a bed deeper, so pick with care."
        ),
        related=(STREETS_AND_ALLEYS, BELEAGUERED_CASTLE, BAKERS_DOZEN),
        elsewhere=(_BACK_IN_BOTH, _SAME_DEALS),
        character=N_(
            "Flower Garden is an old patience with a pretty way of speaking. Its six columns are "
            "known as beds, and the sixteen cards left over are your bouquet, which the table "
            "calls the reserve. Everything is face up. With so many cards to hand, the opening "
            "feels generous, and the art lies in not spending them all at once."
        ),
        play=(
            N_(
                "Grow each suit on its foundation, from the ace up to the king. You can take the "
                "last card of any bed, or whichever card of the bouquet you fancy."
            ),
            N_(
                "A card that is not ready for its foundation can be planted at the end of a bed, "
                "on a card that is one rank higher. Suits and colours may mix freely there. You "
                "move cards singly, and a bare bed will take any of them. Once a card has left the "
                "bouquet, it cannot be put back."
            ),
        ),
        tip=N_(
            "Do your digging in the beds, and keep the bouquet for when it is needed. A card that "
            "stays there is in nobody's way, and can go straight to its foundation when its turn "
            "comes."
        ),
        odds=N_("Those wins can be hard to find, so do not be surprised if yours come less often."),
        next_games={
            BAKERS_DOZEN: N_("It lays the whole pack out in short columns, and is more forgiving."),
            STREETS_AND_ALLEYS: N_("It asks you to manage with no bouquet at all."),
        },
    ),
    PAS_SEUL: Overview(
        tagline=N_("Blind Alleys with a single pass. No card gives you a second chance."),
        idea=N_(
            "Sort the pack by suit, from ace to king, stacking red on black and black on red to "
            "uncover the hidden cards. Most of the pack waits in a pile that you turn over card by "
            "card, with no second look. A card that you let go by is soon buried."
        ),
        related=(BLIND_ALLEYS, EASTHAVEN, KLONDIKE),
        elsewhere=(
            N_(
                "PySolFC deals only one card to each column. So a deal number gives a different "
                "layout there."
            ),
        ),
        character=N_(
            "A pas seul is a dance for one, and in this one no step is repeated. You see the cards "
            "of the stock, the pile that you draw from, on a single trip from top to bottom. That "
            "makes for a brisk solitaire in which every card asks a small question: can you find "
            "it a place now, before the next one covers it?"
        ),
        play=(
            N_(
                "Each suit has a foundation to be filled, from the ace up to the king. Meanwhile "
                "you arrange cards in six columns, going down in rank and changing colour at each "
                "step. An ordered run can be moved in one go, and hidden cards turn over as you "
                "uncover them. Any card or run is welcome in an empty column."
            ),
            N_(
                "Tap the stock to see its 34 cards one by one. Those that you do not use pile up "
                "on the waste, and you get back to one only by playing all that lie above it."
            ),
        ),
        tip=N_(
            "Look round the whole table before each draw. If you can clear a column first, the "
            "next card is sure of a place, whatever it turns out to be."
        ),
        odds=N_(
            "Much depends on the order of the stock, so take a loss lightly and enjoy each win."
        ),
        next_games={
            BLIND_ALLEYS: N_("It is this very game with a second trip through the stock."),
            EASTHAVEN: N_("It drops the new cards straight onto your columns."),
        },
    ),
    EASTHAVEN: Overview(
        tagline=N_("No waste: each deal covers every column with a new card."),
        idea=N_(
            "Sort the pack by suit, from ace to king, stacking red on black and black on red to "
            "uncover the hidden cards. When you run out of moves, a new card falls on every "
            "column, whether it fits or not. Tidy up as much as you can before it does."
        ),
        related=(BLIND_ALLEYS, PAS_SEUL, KLONDIKE),
        elsewhere=(
            N_(
                "AisleRiot takes only kings in empty columns, and wants them filled before you "
                "deal."
            ),
            _SAME_DEALS,
        ),
        character=N_(
            "Easthaven is what you might get by crossing the classic solitaire with Spider. You "
            "build red on black as usual, but new cards arrive a whole row at a time, right on top "
            "of your careful work. The game has a rhythm of its own as a result. You put things in "
            "order, take a breath, deal, and see what can be rescued."
        ),
        play=(
            N_(
                "To win, bring all four suits to their foundations, in order from ace to king. The "
                "seven columns start with three cards each, two of them hidden. Lay a card, or a "
                "run of cards in order, on one of the opposite colour that is one rank higher. An "
                "empty column is open to any card or run."
            ),
            N_(
                "Tap the stock when you are ready for more. It holds four full rows and a last "
                "short row of three, and it is never gathered up again."
            ),
        ),
        tip=N_(
            "Nothing hurries you to deal, so first see whether you can clear a column. When you "
            "have a choice of cards for the gap, a high one leaves the most room to build."
        ),
        odds=N_("One awkward row can undo good play, which is why seeing the cards helps so much."),
        next_games={
            BLIND_ALLEYS: N_("It offers new cards singly, and you may turn them down."),
            KLONDIKE: N_("It builds the same way, and never deals on top of your runs."),
        },
    ),
    KLONDIKE: Overview(
        tagline=N_("The one that everybody knows, a card at a time."),
        idea=N_(
            "The game that most people mean by solitaire. Sort the pack by suit, from ace to king, "
            "stacking red on black and black on red to uncover the hidden cards. The spare cards "
            "come round again and again, so the real work is in the long columns."
        ),
        related=(KLONDIKE_DRAW_3, BLIND_ALLEYS, EASTHAVEN),
        elsewhere=(_SAME_DEALS,),
        character=N_(
            "If you know one solitaire, it is probably Klondike. It shares its name with the "
            "Canadian gold rush, and it reached millions of desks when it came with Windows in "
            "1990. You will know it by its staircase of seven columns. This is the relaxed "
            "version, in which you draw one card at a time and may go round the pack as often as "
            "you wish."
        ),
        play=(
            N_(
                "Move the aces to the four foundations as they appear, and follow each with its "
                "own suit up to the king. In the columns, count downwards and alternate the "
                "colours, so that a red jack goes on a black queen. An ordered run moves together, "
                "and the hidden card that it leaves behind turns over. Empty columns are kept for "
                "kings."
            ),
            N_(
                "The 24 cards left over make the stock. Tap it for a new card, and when it runs "
                "out, tap its place to start again."
            ),
        ),
        tip=N_(
            "The cards in the stock will keep, but the 21 hidden in the columns will not free "
            "themselves. Given a choice, make the move that turns one over, in the deepest pile."
        ),
        odds=N_("Some games turn on a guess between two moves that look equally good."),
        next_games={
            KLONDIKE_DRAW_3: N_("It keeps this layout, and makes the stock a puzzle of its own."),
            BLIND_ALLEYS: N_("It hides fewer cards, and lets any card fill a gap."),
        },
    ),
    KLONDIKE_DRAW_3: Overview(
        tagline=N_("Klondike with the stock turned in threes."),
        idea=N_(
            "Sort the pack by suit, from ace to king, stacking red on black and black on red to "
            "uncover the hidden cards. The spare cards are turned in packets, and only the top one "
            "can be played. Each card that you take changes which ones you reach next time round."
        ),
        related=(KLONDIKE, BLIND_ALLEYS, EASTHAVEN),
        elsewhere=(_SAME_DEALS,),
        character=N_(
            "This is the classic solitaire as many people first learned it with a real pack, "
            "turning the spare cards over in threes. Some call it Turn Three. The change sounds "
            "small, but it means that you will often see just the card that you need and be unable "
            "to take it. Working out how to reach it is the particular pleasure of the game."
        ),
        play=(
            N_(
                "Fill the four foundations, a suit to each, from the aces to the kings. On the "
                "seven columns, place cards in falling order with red and black taking turns. "
                "Ordered runs move together, hidden cards turn over once they are uncovered, and "
                "only a king can start an empty column again."
            ),
            N_(
                "Each tap on the stock turns three cards, of which you may take the uppermost. "
                "Doing so frees the one below. You can go through the stock again and again, and "
                "its order is never shuffled."
            ),
        ),
        tip=N_(
            "If you take nothing from the stock, the same cards come to the top on every trip. "
            "Take one, and the threes that follow it will fall differently next time."
        ),
        odds=N_(
            "You can learn the order of the stock in one trip, but the columns keep their secrets."
        ),
        next_games={
            KLONDIKE: N_("It puts every card of the stock within your reach."),
            EASTHAVEN: N_("It deals its stock onto the columns, a row at a time."),
        },
    ),
}
