// Where everything lies on a table of a given size. Lengths without "px" are in card widths.

export const CARD_HEIGHT = 1.4;
/** The strip that carries rank and suit: no face-up card ever shows less. */
const STEP = { up: 0.3, down: 0.07 };
const ROOMY_STEP = { up: 0.4, down: 0.15 };
const FINGER_PX = 30;
const WASTE_STEP = 0.6;
const RESERVE_STEP = 0.52;
const GAP = { least: 0.07, most: 0.24, rows: 0.2, side: 0.3 };
const CAPTION_PX = 14;
const WIDEST_PX = 190;
const MOST_IN_A_ROW = 8;

/**
 * @typedef {object} Plan
 * @property {number} rows of columns
 * @property {number} abreast foundations side by side at the right; 0 puts them on top
 * @property {boolean} [low] whether the stock and the waste lie beneath the columns
 *
 * @typedef {object} PileLayout
 * @property {Box} box the pile's place
 * @property {Box} zone where a dropped card counts as over this pile
 * @property {(Point & {covered: boolean})[]} cards `covered` if only its index is to show
 *
 * @typedef {{card: number, piles: Record<string, PileLayout>}} Layout
 */

/** @type {Plan[]} The most familiar first: a later plan must give clearly larger cards. */
const PLANS = [
  { rows: 1, abreast: 0 },
  { rows: 1, abreast: 1 },
  { rows: 1, abreast: 2 },
  { rows: 2, abreast: 0 },
];

/**
 * @param {Pile[]} piles
 * @param {number} width
 * @param {number} height
 * @param {Handedness} hand
 * @returns {Layout}
 */
export function layOut(piles, width, height, hand) {
  const edge = Math.max(5, (width - 600) * 0.05);
  const top = Math.max(8, Math.min(width, height) * 0.025);
  const room = { x: edge, y: top, width: width - 2 * edge, height: height - top - 7 };
  // The plan depends on the game alone, so that the table never rearranges itself in mid-game.
  const bare = piles.map((pile) => ({ ...pile, cards: [] }));
  const isWide = piles.filter((pile) => pile.kind === "column").length > MOST_IN_A_ROW;
  /** @param {Plan} plan */
  const comfort = (plan) => measure(bare, plan, room).card;
  const plan = PLANS.filter(({ rows }) => rows === 1 || isWide).reduce((best, other) =>
    comfort(other) > comfort(best) * 1.12 ? other : best,
  );
  // On a screen held upright, the thumb is at the bottom.
  const low = { ...plan, low: true };
  const goesLow =
    hand !== "either" && height > width && !plan.abreast && comfort(low) * 1.12 > comfort(plan);
  const hasStock = piles.some((pile) => pile.kind === "stock");
  return arrange(piles, hasStock && goesLow ? low : plan, room, hasStock && hand === "right");
}

/**
 * How far a column's last card lies below its first.
 * @param {Pile} column
 * @param {{up: number, down: number}} step
 */
function spread(column, step) {
  return column.cards.slice(0, -1).reduce((sum, card) => sum + (card ? step.up : step.down), 0);
}

/**
 * What a plan needs, and the largest card that lets it fit.
 * @param {Pile[]} piles
 * @param {Plan} plan
 * @param {Box} room
 */
function measure(piles, { rows, abreast, low }, room) {
  const columns = piles.filter((pile) => pile.kind === "column");
  const perRow = Math.ceil(columns.length / rows);
  const lines = [columns.slice(0, perRow), columns.slice(perRow)].slice(0, rows);
  // Leave room for a full run, so that cards shrink only for a rare, very long column.
  const usual = (12 / rows) * STEP.up;
  const needs = lines.map(
    (line) => CARD_HEIGHT + Math.max(usual, ...line.map((c) => spread(c, STEP))),
  );
  const hasStock = piles.some((pile) => pile.kind === "stock");
  const hasReserve = piles.some((pile) => pile.kind === "reserve");

  const left = abreast ? (hasReserve ? 2 : Number(hasStock)) : 0;
  const slots = left + perRow + abreast;
  const sides = GAP.side * (Math.sign(left) + Math.sign(abreast));
  const above = abreast ? 0 : CARD_HEIGHT + GAP.rows;
  const below = hasReserve && !abreast ? GAP.rows + reserveHeight(perRow) : low ? above : 0;
  const caption = hasStock && !abreast ? CAPTION_PX : 0;
  const tall = Math.max(
    above + needs.reduce((a, b) => a + GAP.rows + b) + below,
    abreast ? (4 / abreast) * (CARD_HEIGHT + GAP.least) : 0,
    hasReserve && abreast ? reserveHeight(left) : 0,
  );
  const wide = slots + (slots - 1) * GAP.least + sides;
  const card = Math.min(WIDEST_PX, room.width / wide, (room.height - caption) / tall);
  return { card, lines, needs, perRow, left, slots, sides, above, below, caption };
}

/** @param {number} across */
function reserveHeight(across) {
  return CARD_HEIGHT + (Math.ceil(16 / across) - 1) * RESERVE_STEP;
}

/**
 * @param {Pile[]} piles
 * @param {Plan} plan
 * @param {Box} room
 * @param {boolean} isMirrored whether the stock lies at the right
 * @returns {Layout}
 */
function arrange(piles, plan, room, isMirrored) {
  const { abreast, low } = plan;
  const fit = measure(piles, plan, room);
  const { lines, needs, perRow, left, slots, sides } = fit;
  const card = Math.max(1, Math.floor(fit.card));
  const gap = Math.min(GAP.most, (room.width / card - sides - slots) / (slots - 1));
  const pitch = card * (1 + gap);
  const start = room.x + (room.width - (slots * pitch - gap * card + sides * card)) / 2;
  const leftX = start + left * pitch + (left ? GAP.side * card : 0);
  /** The left edge of a row of places, or of its mirror image. */
  const side = (/** @type {number} */ x, width = card) =>
    isMirrored ? 2 * room.x + room.width - x - width : x;
  const columnsX = side(leftX, (perRow - 1) * pitch + card);
  const tall = card * CARD_HEIGHT;

  /** @type {Layout["piles"]} */
  const placed = {};
  /**
   * @param {Pile} pile
   * @param {number} x
   * @param {number} y
   * @param {(index: number) => number[]} [offset]
   */
  const put = (pile, x, y, offset = () => [0, 0]) => {
    const box = { x: Math.round(x), y: Math.round(y), width: card, height: tall };
    const points = pile.cards.map((_, index) => offset(index));
    const cards = points.map(([across, down]) => {
      const covered = points.some(([x, y]) => x === across && y > down && y - down < tall / 2);
      return { x: box.x + across, y: box.y + down, covered };
    });
    const layout = { box, zone: { ...box }, cards };
    placed[pile.id] = layout;
    return layout;
  };

  let top = room.y + fit.above * card + (low ? 0 : fit.caption);
  const bottom = room.y + room.height - fit.below * card - (low ? fit.caption : 0);
  for (const [row, line] of lines.entries()) {
    const shared = bottom - top - GAP.rows * card;
    const depth =
      row + 1 < lines.length
        ? Math.max(needs[0] * card, Math.min(shared / 2, shared - needs[1] * card))
        : bottom - top;
    for (const [index, column] of line.entries()) {
      const drops = fan(column, card, depth - tall);
      const x = columnsX + (index + (perRow - line.length) / 2) * pitch;
      put(column, x, top, (i) => [0, drops[i]]).zone.height = depth;
    }
    top += depth + GAP.rows * card;
  }

  const sharesRow = !low && piles.some((pile) => pile.kind === "stock");
  const fanned = (piles.find(({ kind }) => kind === "waste")?.fan ?? 1) - 1;
  // The foundations close up to leave a fanned waste a gap.
  const close = sharesRow && fanned ? card * (1 + gap / 2) : pitch;
  for (const [suit, pile] of piles.filter(({ kind }) => kind === "foundation").entries()) {
    if (abreast) {
      const x = side(leftX + perRow * pitch + GAP.side * card, (abreast - 1) * pitch + card);
      put(
        pile,
        x + (suit % abreast) * pitch,
        room.y + Math.floor(suit / abreast) * (tall + GAP.least * card),
      );
    } else {
      const x = start + (sharesRow ? (perRow - 1) * pitch - 3 * close : ((perRow - 4) / 2) * pitch);
      put(pile, side(x, 3 * close + card) + suit * close, room.y);
    }
  }

  const stockY = low ? bottom + GAP.rows * card : room.y;
  for (const pile of piles) {
    if (pile.kind === "stock") put(pile, side(start), stockY);
    if (pile.kind === "waste") {
      const out = (/** @type {number} */ i) =>
        Math.max(0, i - Math.max(0, pile.cards.length - 1 - fanned)) * card;
      const step = Math.min(WASTE_STEP, 0.47 + gap);
      if (abreast) put(pile, side(start), room.y + tall + CAPTION_PX + 8, (i) => [0, out(i) * 0.4]);
      else
        put(pile, side(start + pitch, (1 + fanned * step) * card), stockY, (i) => [
          out(i) * step,
          0,
        ]);
    }
    if (pile.kind === "reserve") {
      const across = abreast ? left : perRow;
      const { box } = put(pile, start, abreast ? room.y : bottom + GAP.rows * card, (i) => {
        const slot = pile.slots?.indexOf(pile.cards[i] ?? "") ?? i;
        return [(slot % across) * pitch, Math.floor(slot / across) * RESERVE_STEP * card];
      });
      box.width = (across - 1) * pitch + card;
      box.height = reserveHeight(across) * card;
    }
  }
  return { card, piles: placed };
}

/**
 * How far down each card of a column lies, in px: roomy while it can be, then ever tighter.
 * @param {Pile} column
 * @param {number} card
 * @param {number} depth px that the column can spread over
 */
function fan(column, card, depth) {
  const roomy = { ...ROOMY_STEP, up: Math.max(ROOMY_STEP.up, Math.min(0.62, FINGER_PX / card)) };
  const [least, most] = [spread(column, STEP), spread(column, roomy)];
  const ease = most ? Math.max(0, Math.min(1, (depth / card - least) / (most - least))) : 1;
  let y = 0;
  return column.cards.map((face) => {
    const side = face ? "up" : "down";
    const here = y;
    y += card * (STEP[side] + ease * (roomy[side] - STEP[side]));
    return here;
  });
}
