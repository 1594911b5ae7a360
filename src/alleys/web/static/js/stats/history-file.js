// The file that a history is exported to and imported from.

import { Refusal } from "../rules/errors.js";
import { bare, faultyField } from "../store/entries.js";
import { GAMES } from "../ui/games.js";

const FORMAT = "alleys-history";
const VERSION = 1;
const MOST_GAMES = 100_000;
const MOST_MIB = 128;
const MOST_BYTES = MOST_MIB * 2 ** 20;
const NEWER = "was made by a newer version of Alleys.";

/**
 * @param {PastGame[]} entries
 * @returns {Blob[]} one file, unless that would be too much to import
 */
export function writeHistory(entries) {
  const games = entries.map((entry) => JSON.stringify(bare(entry))).join(",\n");
  const text = `{"format":"${FORMAT}","version":${VERSION},"games":[\n${games}\n]}\n`;
  const file = new Blob([text], { type: "application/json" });
  if (entries.length <= MOST_GAMES && file.size <= MOST_BYTES) return [file];
  const half = entries.length >> 1;
  return [entries.slice(0, half), entries.slice(half)].flatMap(writeHistory);
}

/**
 * @param {Blob} file
 * @returns {Promise<PastGame[]>} rejects with a Refusal, unless all of it is sound
 */
export async function readHistoryFile(file) {
  if (file.size > MOST_BYTES) throw new Refusal(`A history file holds at most ${MOST_MIB} MiB.`);
  const { format, version, games } = await parse(file);
  if (format !== FORMAT) throw new Refusal("That file is not a history exported from Alleys.");
  if (isNewer(version, VERSION)) throw new Refusal(`That file ${NEWER}`);
  if (version !== VERSION) throw new Refusal("That file is damaged: it has no version number.");
  if (!Array.isArray(games)) throw new Refusal("That file is damaged: it has no list of games.");
  if (games.length > MOST_GAMES) {
    const [most, found] = [MOST_GAMES, games.length].map((count) => count.toLocaleString("en"));
    throw new Refusal(`A history file holds at most ${most} games, and that one has ${found}.`);
  }
  return games.map((entry, index) => {
    const field = faultyField(entry);
    if (!field && GAMES.has(entry.game)) return bare(entry);
    const which = `Game ${(index + 1).toLocaleString("en")} in that file`;
    if (!field) throw new Refusal(`${which} is "${entry.game}", which this Alleys does not have.`);
    if (field === "version" && isNewer(entry?.version, VERSION)) {
      throw new Refusal(`${which} ${NEWER}`);
    }
    throw new Refusal(`${which} is damaged: its "${field}" is missing or wrong.`);
  });
}

/** @type {(version: unknown, known: number) => boolean} */
const isNewer = (version, known) => typeof version === "number" && version > known;

/**
 * @param {Blob} file
 * @returns {Promise<Record<string, unknown>>}
 */
async function parse(file) {
  try {
    return JSON.parse(await file.text()) ?? {};
  } catch {
    throw new Refusal("That file is damaged, or is not a history exported from Alleys.");
  }
}
