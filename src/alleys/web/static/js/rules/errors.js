// Bad input of any kind.

/** Something asked for cannot be done. The message is for the player. */
export class Refusal extends Error {}

/**
 * Quote someone's input for a message, cut short.
 * @param {string} text
 */
export function quoted(text) {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/**
 * Tell the player of a refusal. An answer that nobody waits for is dropped; a bug is thrown on.
 * @param {unknown} error
 * @param {(text: string) => void} tell
 */
export function explain(error, tell) {
  if (error instanceof Refusal) tell(error.message);
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
