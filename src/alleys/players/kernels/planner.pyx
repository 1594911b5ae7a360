"""The player of the open games. It thinks a few moves ahead, commits, and never undoes.

Each seed is another such player, whose noise settles the close choices. All the arithmetic is in
integers, so a seed plays the same game on every machine.
"""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from alleys.solver.kernels.bits cimport (
    HOME, NO_CARD, PACK, Cards, below_rank, count, due, has, lower_in_suit, lowest, mix, of_rank,
    only, take, whole_ranks,
)
from alleys.solver.kernels.candidates cimport Candidate, Layer, Step, pop, push
from alleys.solver.kernels.table cimport (
    NO_COLUMN, Rules, Table, end_cards, move, safe_and_due, set_table,
)

from alleys.solver.kernels.conditions import OPEN_GAME, require

cdef enum:
    SIGHT = 10  # Moves in a plan, besides safe cards going home.
    NODES = 300  # Tables that it looks at before each plan, at most.
    COMMITMENT = 4  # Moves of a plan that it makes before it thinks again.
    PATIENCE = 8  # Plans in a row that may leave the table no better than it has been.
    MOST_MOVES = 400
    MARKS = 4096
    IN_RESERVE = 62  # In place of the card beneath.

# The cost of a table. Each weight is for one card, unless it says otherwise.
cdef struct Weights:
    int out  # not home
    int spare  # in the reserve
    int foot  # first in its column
    int low_foot  # for each rank that such a card is below a king
    int misplaced  # on a card that it could not be built on
    int over_lower  # over any lower card
    int gap  # for each rank that it is above the lowest of those
    int king  # if it is a king
    int over_suit  # over a lower card of its suit, so that it must move
    int over_due  # for each due card beneath it
    int over_next  # for each card beneath it that is due after those
    int no_space  # once, if no column is empty
    int stuck  # once, if no card can be moved to any purpose
    int few_moves  # for each such card fewer than three
    int missing_rank  # for each rank that ends no column
    int move  # for each move in a plan
    int noise  # the most that chance adds to a plan

cdef struct Node:
    Table table
    Cards held[13]  # The cards of each column.
    uint64_t key
    int cost, length
    Step step


cdef class Planner:
    cdef Rules rules
    cdef Weights weights
    cdef Node start
    cdef Node nodes[NODES + 1]
    cdef Layer waiting
    cdef uint64_t seed, look
    # Hashes of the tables that it has been at, and of those that this look has met. One that is
    # written over is only forgotten.
    cdef uint64_t visited[MARKS]
    cdef uint64_t met[MARKS]
    cdef uint8_t line[MOST_MOVES + 52 + SIGHT][2]
    cdef int made, tables

    def __init__(self, layout, weights, int tables=NODES):
        require(OPEN_GAME, layout)
        set_table(&self.start.table, &self.rules, layout)
        self.weights, self.tables = weights, min(tables, NODES)
        for index, column in enumerate(layout.columns):
            for card in column:
                self.start.held[index] |= only(card)
                self.start.key += seat(card, self.start.table.under[card])
        for card in layout.reserve:
            self.start.key += seat(card, IN_RESERVE)

    def __dealloc__(self):
        free(self.waiting.heap)

    def wins(self, uint64_t seed):
        cdef Node* now = &self.nodes[0]
        cdef int record = 1 << 30, idle = 0, best
        self.seed, self.look, self.made, now[0] = mix(seed + 1), 0, 0, self.start
        memset(self.visited, 0, sizeof(self.visited))
        memset(self.met, 0, sizeof(self.met))
        self.settle(now, True)
        while now.table.home != PACK and idle < PATIENCE and self.made < MOST_MOVES:
            if not (best := self.search()):
                break
            if self.nodes[best].table.home != PACK:
                while self.nodes[best].length > COMMITMENT:
                    best = self.nodes[best].step.parent
            self.carry_out(best)
            record, idle = min(record, now.cost), 0 if now.cost < record else idle + 1
        return now.table.home == PACK

    def steps(self):
        return [(self.line[i][0], self.line[i][1]) for i in range(self.made)]

    cdef int search(self) except -1:
        """Look at the most promising tables first. Returns the best of them, or 0 for none."""
        cdef Node* node = &self.nodes[0]
        cdef int size = 1, best = 0, least = 1 << 30, cost
        cdef Step step
        self.look += 1
        self.waiting.size, node.length = 0, 0
        self.visited[node.key % MARKS] = node.key
        self.branch(0)
        while size <= self.tables and self.waiting.size:
            step, node = pop(&self.waiting).step, &self.nodes[size]
            node[0] = self.nodes[step.parent]
            node.step, node.length = step, node.length + 1
            node.cost = self.cost_after(node, step.card, step.target)
            shift(node, step.card, step.target)
            self.settle(node, False, step.target == HOME)
            if node.table.home == PACK:
                return size
            cost = node.cost + self.weights.move * node.length + self.noise(node.key)
            cost += self.immobility(node)
            if cost < least and self.visited[node.key % MARKS] != node.key:
                best, least = size, cost
            if node.length < SIGHT:
                self.branch(size)
            size += 1
        return best

    cdef inline int immobility(self, Node* node) noexcept:
        """What it costs to end a plan here, with so few ways to go on."""
        cdef Table* table = &node.table
        cdef Cards ends = 0, loose = 0
        cdef int column, card, moves
        for column in range(self.rules.width):
            if (card := table.end[column]) != NO_CARD:
                ends |= only(card)
                loose |= <Cards>(table.under[card] >> 2 != (card >> 2) + 1) << card
        moves = count(loose & whole_ranks(ends | table.reserve) >> 4 | ends & due(table.home))
        if self.rules.fillers:
            moves += 2 * self.spaces(node)
        return (
            self.weights.stuck * (not moves)
            + self.weights.few_moves * max(0, 3 - moves)
            + self.weights.missing_rank * (13 - count(whole_ranks(ends)) // 4)
        )

    cdef void carry_out(self, int index) noexcept:
        cdef Step step = self.nodes[index].step
        cdef Node* now = &self.nodes[0]
        if step.parent:
            self.carry_out(step.parent)
        self.note(step.card, step.target)
        shift(now, step.card, step.target)
        self.settle(now, True)

    cdef int branch(self, int index) except -1:
        cdef Node* node = &self.nodes[index]
        cdef Table* table = &node.table
        cdef Cards ends = end_cards(table), cards = ends | table.reserve, hosts
        cdef int space = NO_COLUMN, column, card
        for column in range(self.rules.width):
            space = space if node.held[column] else column
        while cards:
            card = take(&cards)
            if has(due(table.home), card):
                self.consider(index, card, HOME)
            hosts = ends & of_rank((card >> 2) + 1)
            while hosts:
                self.consider(index, card, table.column[take(&hosts)])
            if space != NO_COLUMN and has(self.rules.fillers, card):
                if table.under[card] != NO_CARD or has(table.reserve, card):
                    self.consider(index, card, space)
        return 0

    cdef inline int consider(self, int index, int card, int target) except -1:
        cdef Node* node = &self.nodes[index]
        cdef uint64_t key = key_after(node, card, target)
        if self.met[key % MARKS] == key + self.look or key == self.nodes[0].key:
            return 0
        self.met[key % MARKS] = key + self.look
        cdef int cost = self.cost_after(node, card, target) + self.noise(key)
        cost += self.weights.move * node.length
        if not push(&self.waiting, Candidate(cost, 0, 0, 0, Step(index, 0, card, target))):
            raise MemoryError
        return 0

    cdef inline int noise(self, uint64_t key) noexcept:
        return <uint32_t>(mix(key + self.seed) >> 48) * self.weights.noise >> 16

    cdef inline void note(self, int card, int target) noexcept:
        self.line[self.made][0], self.line[self.made][1] = card, target
        self.made += 1

    cdef void settle(self, Node* node, bint is_real, bint is_stale=True) noexcept:
        """Send the safe cards home. Other cards are then due, so the cost is added up afresh."""
        cdef Table* table = &node.table
        cdef Cards safe = safe_and_due(table), beneath
        cdef int column, card
        while safe:
            card = take(&safe)
            if has(table.reserve, card) or table.end[table.column[card]] == card:
                shift(node, card, HOME)
                safe, is_stale = safe_and_due(table), True
                if is_real:
                    self.note(card, HOME)
        if not is_stale:
            return
        node.cost = self.weights.out * (52 - count(table.home))
        node.cost += self.weights.spare * count(table.reserve)
        node.cost += self.weights.no_space * (not self.spaces(node))
        for column in range(self.rules.width):
            card, beneath = table.end[column], node.held[column]
            while card != NO_CARD:
                beneath ^= only(card)
                node.cost += self.cost_of(card, table.under[card], beneath, table.home)
                card = table.under[card]

    cdef inline int spaces(self, Node* node) noexcept:
        cdef int column, found = 0
        for column in range(self.rules.width):
            found += not node.held[column]
        return found

    cdef inline int cost_after(self, Node* node, int card, int target) noexcept:
        """Only the moved card's own part changes. After a move home, that is just a guess."""
        cdef Table* table = &node.table
        cdef int cost = node.cost, source = table.column[card], opened = 0, spaces
        if source == NO_COLUMN:
            cost -= self.weights.spare
        else:
            cost -= self.cost_of(
                card, table.under[card], node.held[source] ^ only(card), table.home
            )
            opened = table.under[card] == NO_CARD
        if target == HOME:
            cost -= self.weights.out
        else:
            cost += self.cost_of(card, table.end[target], node.held[target], table.home)
            opened -= not node.held[target]
        if opened:
            spaces = self.spaces(node)
            cost += self.weights.no_space * ((spaces + opened == 0) - (spaces == 0))
        return cost

    cdef inline int cost_of(self, int card, int under, Cards beneath, Cards home) noexcept:
        cdef Weights* weights = &self.weights
        cdef int rank = card >> 2, cost
        if not beneath:
            return weights.foot + weights.low_foot * (12 - rank)
        cost = weights.misplaced * (under >> 2 != rank + 1)
        if beneath & below_rank(rank):
            cost += weights.over_lower + weights.gap * (rank - (lowest(beneath) >> 2))
            cost += weights.king * (rank == 12)
            cost += weights.over_suit * (beneath & lower_in_suit(card) != 0)
        cost += weights.over_due * count(beneath & due(home))
        return cost + weights.over_next * count(beneath & due(home) << 4)


cdef inline uint64_t seat(int card, int under) noexcept:
    """A table's key is the sum of these, so it does not depend on the order of the columns."""
    return mix(64 * card + under + 1)


cdef inline uint64_t key_after(Node* node, int card, int target) noexcept:
    cdef Table* table = &node.table
    cdef int under = IN_RESERVE if has(table.reserve, card) else table.under[card]
    cdef uint64_t key = node.key - seat(card, under)
    return key if target == HOME else key + seat(card, table.end[target])


cdef inline void shift(Node* node, int card, int target) noexcept:
    node.key = key_after(node, card, target)
    if node.table.column[card] != NO_COLUMN:
        node.held[node.table.column[card]] ^= only(card)
    if target != HOME:
        node.held[target] |= only(card)
    move(&node.table, card, target)
