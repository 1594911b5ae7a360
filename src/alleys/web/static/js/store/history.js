// Games that are over. A game is filed under its id, so a win counts once.
// It waits in localStorage until the database has it, as the page may close before then.

import { answer, withHistory } from "./database.js";
import { isSound, merged } from "./entries.js";
import { keysFrom, remove } from "./local.js";
import { gamesInProgress, isSameDeal } from "./saved-games.js";
import { StoredJson } from "./stored-json.js";
import { reportSetAside } from "./trouble.js";

const UNFILED = "unfiled.";
const WHAT = "A game in your history";

/**
 * @param {string} id
 * @returns {StoredJson<PastGame>}
 */
function pending(id) {
  return new StoredJson(UNFILED + id, WHAT, (entry) => isSound(entry) && entry.id === id);
}

function unfiled() {
  const waiting = keysFrom(UNFILED).map((key) => pending(key.slice(UNFILED.length)));
  for (const each of waiting) each.tidy();
  return waiting.flatMap((each) => each.read() ?? []);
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
    await (waiting.length
      ? addGames(await withoutRepeats(waiting))
      : withHistory("readonly", async () => {}));
  } catch {
    return false;
  }
  for (const { id, date, result } of waiting) {
    // The game may have ended again in the meantime.
    const now = pending(id).read();
    if (now?.date === date && now.result === result) remove(UNFILED + id);
  }
  return true;
}

/**
 * Going over the end of a game that has been won is practice, and neither a win nor a loss.
 * @param {PastGame[]} entries
 */
async function withoutRepeats(entries) {
  const games = new Set(entries.filter(({ headStart }) => headStart).map(({ game }) => game));
  const stored = await Promise.all([...games].map((game) => storedGames([game, "won"])));
  const wins = [...stored.flat(), ...entries].filter(
    (each) => isSound(each) && each.result === "won",
  );
  /** @type {(entry: PastGame, win: PastGame) => boolean} */
  const repeats = (entry, win) =>
    win.id !== entry.id && win.date <= entry.date && isSameDeal(win, entry);
  return entries.filter((entry) => !entry.headStart || !wins.some((win) => repeats(entry, win)));
}

/**
 * @param {IDBValidKey | IDBKeyRange} [which] by game and result; all of them, if none is given
 * @returns {Promise<any[]>} unchecked
 */
function storedGames(which) {
  return withHistory("readonly", (games) =>
    answer(which ? games.index("result").getAll(which) : games.getAll()),
  ).catch(() => []);
}

/** @param {PastGame} entry */
export function fileGame(entry) {
  const place = pending(entry.id);
  place.write(merged(place.read(), entry));
  fileWaitingGames();
  // Firefox asks the player, so this waits until there is something worth keeping.
  navigator.storage?.persist?.();
}

/**
 * Every game that can be read, the oldest first, with those that the database would not take.
 * A loss that has been taken up again is left out for as long as it is in progress.
 * @param {string} [game] all of them, if none is named
 * @returns {Promise<{entries: PastGame[], unreadable: number}>}
 */
export async function readHistory(game) {
  await fileWaitingGames();
  const stored = await storedGames(game && IDBKeyRange.bound([game, "lost"], [game, "won"]));
  const byId = new Map(stored.filter(isSound).map((entry) => [entry.id, entry]));
  const unreadable = stored.length - byId.size;
  for (const entry of await withoutRepeats(unfiled())) {
    if (!game || entry.game === game) byId.set(entry.id, merged(byId.get(entry.id), entry));
  }
  for (const { id } of gamesInProgress(game)) if (byId.get(id)?.result === "lost") byId.delete(id);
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

/**
 * @param {string[]} ids
 * @returns {Promise<void>} rejects with a Refusal
 */
export async function removeGames(ids) {
  for (const id of ids) remove(UNFILED + id);
  await withHistory("readwrite", async (games) => {
    for (const id of ids) games.delete(id);
  });
}

/** What this version cannot read is not its to remove. */
export async function clearHistory() {
  await removeGames([...unfiled(), ...(await storedGames()).filter(isSound)].map(({ id }) => id));
}
