# cython: language_level=3, boundscheck=False, cdivision=True
"""A player who looks four or five moves ahead, commits, never undoes and never peeks.

Each seed is another such player, with tastes of its own, so that no one scoring decides a grade.
All the arithmetic is in integers, so a seed plays the same game on every machine.
"""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from alleys.solver.kernels.bits cimport (
    HOME, NO_CARD, PACK, Cards, below_rank, count, due, has, lowest, mix, only, take,
)
from alleys.solver.kernels.table cimport (
    Rules, Table, can_go_home, can_turn, end_cards, homes_for, move, next_in_run, safe_and_due,
    set_table, takes, turn, waste_top,
)

cdef enum:
    SIGHT = 5
    WIDEST = 14
    PATIENCE = 12  # Plans in a row that may leave the table no better than it has been.
    MOST_MOVES = 600
    MARKS = 2048
    NO_PLAN = -1_000_000

# What a player likes, or minds, in each card or column.
cdef struct Tastes:
    int home, space, built, face_down, spare, over_lower, over_due
    int whim  # The most that chance adds to a plan's score.
    int sight  # How many moves it looks ahead.
    int width  # How many plans it keeps in mind.
    int commitment  # How many moves of a plan it makes before it looks again.

cdef struct Plan:
    Table table
    int score, length
    uint8_t cards[SIGHT]
    uint8_t targets[SIGHT]


cdef class ShortSighted:
    cdef Rules rules
    cdef Table start, table
    cdef Tastes tastes
    cdef uint64_t chance
    cdef Plan best
    cdef Plan kept[WIDEST]
    cdef int kept_count, made, looks
    # Hashes of the tables that it has been at, and of those that this look has met. One that is
    # written over is only forgotten.
    cdef uint64_t visited[MARKS]
    cdef uint64_t met[MARKS]
    cdef uint8_t line[MOST_MOVES + 52 + SIGHT][2]

    def __init__(self, layout):
        set_table(&self.start, &self.rules, layout)

    def wins(self, uint64_t seed):
        self.chance, self.table, self.made, self.looks = seed, self.start, 0, 0
        memset(self.visited, 0, sizeof(self.visited))
        memset(self.met, 0, sizeof(self.met))
        self.choose_tastes()
        self.play()
        return self.table.home == PACK

    def steps(self):
        return [(self.line[i][0], self.line[i][1]) for i in range(self.made)]

    cdef int between(self, int least, int most) noexcept:
        self.chance += 0x9E3779B97F4A7C15ULL
        return least + <int>(mix(self.chance) >> 40) % (most - least + 1)

    cdef void choose_tastes(self) noexcept:
        self.tastes.home = self.between(20, 60)
        self.tastes.space = self.between(5, 30 if self.rules.alternates else 70)
        self.tastes.built = self.between(0, 10)
        self.tastes.face_down = self.between(50, 100)
        self.tastes.spare = self.between(20, 50) if self.rules.alternates else self.between(-25, 0)
        self.tastes.over_lower = max(0, self.between(-5, 25))
        self.tastes.over_due = max(0, self.between(-2, 10))
        self.tastes.whim = self.between(2, 16)
        self.tastes.sight = min(SIGHT, self.between(4, 6))
        self.tastes.width = self.between(3, WIDEST)
        self.tastes.commitment = self.between(2, 2 * SIGHT)

    cdef void play(self) noexcept:
        cdef int record = NO_PLAN, idle = 0, draws = 0, now, i
        while self.made < MOST_MOVES and idle < PATIENCE:
            self.send_safe_cards_home()
            if self.table.home == PACK:
                return
            now = self.score(&self.table, self.table.face_down)
            record, idle = max(record, now), 0 if now > record else idle
            self.look_ahead()
            # Twice round the stock with nothing to play is enough.
            if self.best.score <= now + self.tastes.whim and draws <= 2 * self.table.size:
                if can_turn(&self.table):
                    self.make(NO_CARD, 0)
                    record, draws = NO_PLAN, draws + 1
                    continue
            if self.best.score == NO_PLAN:
                return
            for i in range(min(self.best.length, self.tastes.commitment)):
                self.make(self.best.cards[i], self.best.targets[i])
            idle += 1
            if self.best.score > record + self.tastes.whim:
                draws = 0

    cdef void make(self, int card, int target) noexcept:
        cdef uint64_t key = hash_of(&self.table, self.table.face_down)
        self.visited[key % MARKS] = key
        self.line[self.made][0], self.line[self.made][1] = card, target
        self.made += 1
        if card == NO_CARD:
            turn(&self.table)
        else:
            move(&self.table, card, target)

    cdef void send_safe_cards_home(self) noexcept:
        cdef Table* table = &self.table
        cdef Cards safe
        while safe := safe_and_due(table) & (end_cards(table) | spare_cards(table)):
            self.make(lowest(safe), HOME)

    cdef void look_ahead(self) noexcept:
        """Find the best plan that leads to a new table. It holds no draw."""
        cdef Plan plans[WIDEST]
        cdef int size, i
        self.looks += 1
        self.best.score = NO_PLAN
        self.kept[0].table, self.kept[0].length, self.kept_count = self.table, 0, 1
        self.is_new(&self.table)
        for _ in range(self.tastes.sight):
            size, self.kept_count = self.kept_count, 0
            for i in range(size):
                plans[i] = self.kept[i]
            for i in range(size):
                self.extend(&plans[i])

    cdef void extend(self, Plan* plan) noexcept:
        cdef Table* table = &plan.table
        cdef Cards cards = spare_cards(table)
        cdef int column, card
        cdef bint wants_space
        for column in range(self.rules.width):
            card = table.end[column]
            while card != NO_CARD:
                cards |= only(card)
                card = next_in_run(table, card)
        while cards:
            card = take(&cards)
            if can_go_home(table, card):
                self.consider(plan, card, HOME)
            wants_space = table.under[card] != NO_CARD or table.column[card] >= self.rules.width
            for column in range(self.rules.width):
                if takes(table, column, card) and (wants_space or table.end[column] != NO_CARD):
                    wants_space &= table.end[column] != NO_CARD
                    self.consider(plan, card, column)

    cdef void consider(self, Plan* before, int card, int target) noexcept:
        cdef Plan plan = before[0]
        move(&plan.table, card, target)
        if not self.is_new(&plan.table):
            return
        plan.cards[plan.length], plan.targets[plan.length] = card, target
        plan.length += 1
        plan.score = self.score(&plan.table, self.table.face_down) - plan.length
        plan.score += self.between(0, self.tastes.whim)
        if plan.score > self.best.score:
            self.best = plan
        # A plan ends where a face-down card would show.
        if plan.table.face_down == self.table.face_down:
            self.keep(&plan)

    cdef void keep(self, Plan* plan) noexcept:
        cdef int worst = 0, i
        if self.kept_count < self.tastes.width:
            self.kept[self.kept_count] = plan[0]
            self.kept_count += 1
            return
        for i in range(1, self.kept_count):
            if self.kept[i].score < self.kept[worst].score:
                worst = i
        if plan.score > self.kept[worst].score:
            self.kept[worst] = plan[0]

    cdef bint is_new(self, Table* table) noexcept:
        cdef uint64_t key = hash_of(table, self.table.face_down), slot = key % MARKS
        if self.visited[slot] == key or self.met[slot] == key + self.looks:
            return False
        self.met[slot] = key + self.looks
        return True

    cdef int score(self, Table* table, Cards unseen) noexcept:
        cdef Tastes* tastes = &self.tastes
        cdef int score = tastes.home * count(table.home) - tastes.face_down * count(table.face_down)
        cdef Cards next_up = due(table.home), uncounted
        cdef int column, card, depth
        if not self.rules.onto_columns:
            score -= tastes.spare * (table.size + count(table.reserve))
        for column in range(self.rules.width):
            card, depth, uncounted = table.end[column], 0, 0
            score += tastes.space * (card == NO_CARD and self.rules.fillers != 0)
            while card != NO_CARD and not has(unseen, card):
                score -= tastes.over_due * depth * has(next_up, card)
                score += tastes.built * has(homes_for(table, card) & ~unseen, table.under[card])
                while uncounted >> (card | 3) + 1:
                    uncounted &= ~only(lowest(uncounted & ~below_rank((card >> 2) + 1)))
                    score -= tastes.over_lower
                card, depth, uncounted = table.under[card], depth + 1, uncounted | only(card)
        return score


cdef inline Cards spare_cards(Table* table) noexcept:
    return (table.reserve | only(waste_top(table))) & PACK


cdef inline uint64_t hash_of(Table* table, Cards unseen) noexcept:
    """Of what shows, so that not even a clash of hashes can depend on a hidden card."""
    cdef uint64_t found = mix(table.home + 1) + mix(table.reserve + 2) + 64 * table.turned
    cdef uint64_t pile
    cdef int column, card
    for column in range(table.rules.width):
        card, pile = table.end[column], 0
        while card != NO_CARD:
            pile = pile * 67 + (53 if has(unseen, card) else card + 1)
            card = table.under[card]
        found += mix(pile)
    return found + table.size
