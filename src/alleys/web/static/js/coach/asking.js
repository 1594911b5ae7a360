// Asking the coach. Unlike the table, it may be busy, and the game goes on without it.

import { post, Refusal } from "../server.js";

const TRIES = 4;
const LONGEST_PAUSE_S = 10;
const BUSY = "The coach is busy. Trying again…";
const TOO_BUSY = "The coach is too busy just now. Please try again in a moment.";
const SILENT = "The coach cannot be reached. Please try again in a moment.";

/**
 * @template T
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @param {(text: string) => void} tell hears that the coach is busy
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>} rejects with a Refusal, unless `signal` has stopped it
 */
async function ask(route, body, signal, tell, read) {
  try {
    for (let tries = 1; ; tries++) {
      const response = await post(route, body, signal);
      if (response.ok) {
        const answer = await read(response);
        signal.throwIfAborted();
        return answer;
      }
      if (response.status !== 503) throw new Refusal(SILENT);
      if (tries === TRIES) throw new Refusal(TOO_BUSY);
      signal.throwIfAborted();
      tell(BUSY);
      const seconds = Number(response.headers.get("Retry-After") ?? 1);
      await pause(Math.min(Number.isNaN(seconds) ? 1 : seconds, LONGEST_PAUSE_S), signal);
    }
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof Refusal ? error : new Refusal(SILENT, { cause: error });
  }
}

/**
 * @param {number} seconds
 * @param {AbortSignal} signal ends it early
 */
function pause(seconds, signal) {
  return new Promise((wake) => {
    setTimeout(wake, seconds * 1000);
    signal.addEventListener("abort", wake, { once: true });
  });
}

/**
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @param {(text: string) => void} tell
 */
export function consult(route, body, signal, tell) {
  return ask(route, body, signal, tell, (response) => response.json());
}

/**
 * A review comes as lines of JSON: its progress, and last the findings.
 * @param {object} record
 * @param {AbortSignal} signal
 * @param {(text: string) => void} tell
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Findings>}
 */
export function askForReview(record, signal, tell, onProgress) {
  return ask("review", { record }, signal, tell, async ({ body }) => {
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let [rest, last] = ["", /** @type {any} */ ({})];
    for (let done = false; !done; ) {
      const part = await reader?.read();
      done = part?.done ?? true;
      const lines = (rest + (part?.value ?? "\n")).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines.filter(Boolean)) {
        last = JSON.parse(line);
        if ("progress" in last && !signal.aborted) onProgress?.(last.progress);
      }
    }
    if (!last.outcome) throw new Refusal(last.message ?? SILENT);
    return last;
  });
}

/**
 * Why an answer did not come, for the player; nothing if nobody waits for it any more.
 * @param {unknown} error
 * @param {(text: string) => void} tell
 */
export function explain(error, tell) {
  if (error instanceof Refusal) tell(error.message);
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
