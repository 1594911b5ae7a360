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
}

interface Table {
  piles: Pile[];
  cards: Record<string, CardOptions>;
  stock: { move: string | null; onto: string[]; caption: string; refusal: string | null } | null;
  status: "playing" | "stuck" | "won";
  finish: string[];
}

/** A game as the browser keeps it. A turn is a move with all that followed from it. */
interface SavedGame {
  version: number;
  id: string;
  game: string;
  deal: string;
  turns: string[];
  undone: string[];
  seconds: number;
  touched: number;
  ended: boolean;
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
