"""Each game in a sentence."""

TAGLINES = {
    "streets-and-alleys": "Every card in sight, and one moves at a time. All skill, no surprises.",
    "blind-alleys": "Six short columns, a long stock and two passes. Care nearly always wins.",
    "beleaguered-castle": "Streets and Alleys with a head start: the aces begin at home.",
    "bakers-dozen": "Thirteen columns of four, and an empty one stays empty.",
    "flower-garden": "Six beds, and a bouquet of sixteen cards to pick from at any time.",
    "pas-seul": "Blind Alleys with a single pass. No card gives you a second chance.",
    "easthaven": "No waste: each deal covers every column with a new card.",
    "klondike": "The one that everybody knows, a card at a time.",
    "klondike-draw-3": "Klondike with the stock turned in threes.",
}
