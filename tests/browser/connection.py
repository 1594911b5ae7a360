"""What can go wrong between a page and its coach: no answer, a late one, or a refusal."""

import math
from contextlib import contextmanager

_MAKE_LATE = """(address) => {
  const [fetch, gate] = [window.fetch, Promise.withResolvers()];
  window.fetch = async (url, request) => {
    if (url !== address) return fetch(url, request);
    window.fetch = fetch;
    const answer = await (await fetch(url, { ...request, signal: null })).json();
    document.documentElement.toggleAttribute("data-answer-is-late", true);
    await gate.promise;
    return Object.assign(new Response(), { json: async () => answer });
  };
  // Only promises stand between the gate and the page, and they all run before the next task.
  window.deliverLateAnswer = () => {
    const { port1, port2 } = new MessageChannel();
    gate.resolve();
    port2.postMessage(null);
    return new Promise((done) => (port1.onmessage = () => done()));
  };
}"""

_HANG = """() => {
  const { fetch } = window;
  window.hung = 0;
  window.fetch = (_, { signal }) => (hung++, new Promise((_, fail) => (signal.onabort = fail)));
  window.reconnect = () => { window.fetch = fetch; };
}"""

_BE_BUSY = """([address, times]) => {
  const [fetch, busy] = [window.fetch, { status: 503, headers: { "Retry-After": "0" } }];
  window.fetch = async (url, request) =>
    url === address && times-- > 0 ? Response.json({}, busy) : fetch(url, request);
}"""


class Connection:
    def __init__(self, page, wait_for):
        self.page, self._wait_for = page, wait_for

    @contextmanager
    def requests_hung(self):
        """Requests made in this block are never answered."""
        self.page.evaluate(_HANG)
        yield
        self.page.evaluate("reconnect()")

    @contextmanager
    def answer_made_late(self, route):
        """Let one answer reach the browser, but not the page's scripts until the block ends.

        It comes even if the page has called it off, as one that was already on its way would.
        """
        self.page.evaluate(_MAKE_LATE, f"/api/{route}")
        yield lambda: self._wait_for("[data-answer-is-late]")
        self.page.evaluate("deliverLateAnswer()")

    def find_the_coach_busy(self, route, times=math.inf):
        # A Playwright route added to an open page now and then misses the next request.
        self.page.evaluate(_BE_BUSY, [f"/api/{route}", times])
