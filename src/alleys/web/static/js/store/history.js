// Games that are over. A game is filed under its id, so a win counts once.
// It waits in localStorage until the database has it, as the page may close before then.

import { answer, withHistory } from "./database.js";
import { entryOf, isSound, merged } from "./entries.js";
import { keysFrom, remove } from "./local.js";
import { Slot } from "./slot.js";
import { reportSetAside } from "./trouble.js";

const UNFILED = "unfiled.";
const WHAT = "A game in your history";

/**
 * @param {string} id
 * @returns {Slot<PastGame>}
 */
function tray(id) {
  return new Slot(UNFILED + id, WHAT, (entry) => isSound(entry) && entry.id === id);
}

function unfiled() {
  const trays = keysFrom(UNFILED).map((key) => tray(key.slice(UNFILED.length)));
  for (const each of trays) each.tidy();
  return trays.flatMap((each) => each.read() ?? []);
}

/**
 * Add games to the history, all of them or none.
 * @param {PastGame[]} entries
 * @returns {Promise<{added: number, updated: number}>} rejects with a Refusal
 */
export async function addGames(entries) {
  /** @type {Map<string, PastGame>} */
  const byId = new Map();
  for (const entry of entries) byId.set(entry.id, merged(byId.get(entry.id), entry));
  const { damaged, ...counts } = await withHistory("readwrite", async (games) => {
    const counts = { added: 0, updated: 0, damaged: 0 };
    const ids = new Set(await answer(games.getAllKeys()));
    const told = [...byId.values()];
    const found = await Promise.all(told.map(({ id }) => ids.has(id) && answer(games.get(id))));
    for (const [index, entry] of told.entries()) {
      const kept = isSound(found[index]) ? found[index] : null;
      if (found[index] && !kept) {
        games.add({ id: `aside.${Date.now()}.${entry.id}`, entry: found[index] });
        counts.damaged++;
      }
      const best = merged(kept, entry);
      if (best === kept) continue;
      games.put(best);
      counts[kept ? "updated" : "added"]++;
    }
    return counts;
  });
  if (damaged) reportSetAside(WHAT);
  return counts;
}

/** @returns {Promise<boolean>} whether the database can be used */
export async function fileWaitingGames() {
  const waiting = unfiled();
  try {
    await (waiting.length ? addGames(waiting) : withHistory("readonly", async () => {}));
  } catch {
    return false;
  }
  for (const { id, date, result } of waiting) {
    // The game may have ended again in the meantime.
    const now = tray(id).read();
    if (now?.date === date && now.result === result) remove(UNFILED + id);
  }
  return true;
}

/**
 * @param {SavedGame} saved
 * @param {PastGame["result"]} result
 */
export function fileGame(saved, result) {
  const place = tray(saved.id);
  place.write(merged(place.read(), entryOf(saved, result)));
  return fileWaitingGames();
}

/**
 * As the statistics count them: a pasted board may be a move from its end, so it is left out.
 * @param {string} game
 */
export async function countWins(game) {
  const wins = await withHistory("readonly", (games) =>
    answer(games.index("result").getAll([game, "won"])),
  ).catch(() => []);
  return wins.filter((entry) => isSound(entry) && entry.deal).length;
}

/**
 * Every game that can be read, the oldest first, with those that the database would not take.
 * @returns {Promise<{entries: PastGame[], unreadable: number}>}
 */
export async function readHistory() {
  await fileWaitingGames();
  const stored = await withHistory("readonly", (games) => answer(games.getAll())).catch(() => []);
  const byId = new Map(stored.filter(isSound).map((entry) => [entry.id, entry]));
  const unreadable = stored.length - byId.size;
  for (const entry of unfiled()) byId.set(entry.id, merged(byId.get(entry.id), entry));
  return { entries: [...byId.values()].sort((a, b) => a.date - b.date), unreadable };
}

/**
 * Note what the solver said of a lost game's deal, unless another tab has settled it since.
 * @param {string} id
 * @param {Pick<PastGame, "winnable" | "asked">} notes
 */
export async function noteVerdict(id, notes) {
  await withHistory("readwrite", async (games) => {
    const kept = await answer(games.get(id));
    if (isSound(kept) && kept.winnable === null) games.put({ ...kept, ...notes });
  });
}
