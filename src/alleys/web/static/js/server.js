// Asking the server. A refusal is final; silence is tried again until it answers.

const PATIENCE_MS = 8000;
const LONGEST_PAUSE_MS = 2000;

/** The server understood, and said no. The message is for the player. */
export class Refusal extends Error {}

/**
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 */
export async function post(route, body, signal) {
  const response = await fetch(`/api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
  if (response.status === 400 || response.status === 413) {
    throw new Refusal((await response.json()).message);
  }
  return response;
}

/**
 * Ask until there is an answer, or until `signal` says that nobody waits for one.
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @param {() => void} onSilence
 */
export async function insist(route, body, signal, onSilence) {
  for (let pause = 250; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      const either = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
      const response = await post(route, body, either);
      if (response.ok) return await response.json();
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
    signal.throwIfAborted();
    onSilence();
    await new Promise((wake) => setTimeout(wake, pause));
  }
}
