// The shapes that the modules share. Those of the table mirror `alleys/web/table.py`.

interface Pile {
  id: string;
  kind: "stock" | "waste" | "reserve" | "foundation" | "column";
  name: string;
  cards: (string | null)[];
  fan?: number;
  slots?: string[];
}

interface CardOptions {
  lifts: boolean;
  targets: string[];
  tap: string[];
  asks: boolean;
  idle: string;
  refusals: Record<string, string>;
  needs: string;
}

interface Table {
  piles: Pile[];
  cards: Record<string, CardOptions>;
  stock: { move: string | null; onto: string[]; caption: string; refusal: string | null } | null;
  status: "playing" | "stuck" | "won";
  finish: string[];
}

/** What New deal deals. All but "any" are deals that the solver has won. */
type Level = "winnable" | "easy" | "medium" | "hard" | "any";

/** Where a game begins: a numbered deal or a board, never both. */
interface Start {
  game: string;
  deal?: string;
  board?: string;
  /** How the deal was chosen, unless it was asked for by number. */
  kind?: Level | "daily";
  /** Whether the first position can be won; null while nobody knows. */
  winnable?: boolean | null;
}

/** A game as the browser keeps it. A turn is a move with all that followed from it. */
interface SavedGame extends Start {
  version: number;
  id: string;
  /** Whether the coach had a hand in it before it was won. */
  assisted: boolean;
  /** Whether it began with moves already made, as from a link. */
  headStart?: boolean;
  turns: string[];
  undone: string[];
  seconds: number;
  touched: number;
  ended: boolean;
}

/** A game that is over, as the history keeps it. */
interface PastGame extends Start, Pick<SavedGame, "version" | "id" | "assisted" | "headStart"> {
  winnable: boolean | null;
  moves: string;
  result: "won" | "lost";
  seconds: number;
  date: number;
  /** When the solver was last asked whether the deal can be won. It is not exported. */
  asked?: number;
}

interface Hint {
  move: string | null;
  reason: string;
  lost: boolean;
}

type Verdict = "winnable" | "unwinnable" | "undecided";

/** The coach's review. A position is named by the number of moves played before it. */
interface Findings {
  outcome: "won" | "winnable" | "thrown away" | "never winnable" | "undecided";
  last_winnable: number | null;
  first_lost: number | null;
  losing_move: number | null;
  winning_line: string[];
  hindsight: boolean;
  blame: "bad luck" | "avoidable" | null;
  fair_move: string | null;
  summary: string;
}

/** What was tapped: a pile, and the face-up card in it, if any. */
interface Spot {
  pile: string;
  card?: string;
}

interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  width: number;
  height: number;
}

/** A button beside a message. */
interface Offer {
  label: string;
  act: () => void;
  primary?: boolean;
}
