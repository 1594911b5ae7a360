// The history file, for test_history.py.

import { writeHistory } from "/js/stats/history-file.js";

export function gamesInEachFile(game, count) {
  const files = writeHistory(Array(count).fill(game));
  return Promise.all(files.map(async (file) => JSON.parse(await file.text()).games.length));
}
