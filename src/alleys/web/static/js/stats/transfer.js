// The Export and Import buttons.

import { explain } from "../rules/errors.js";
import { addGames } from "../store/history.js";
import { find, html } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { checkGames } from "./checking.js";
import { readHistoryFile, writeHistory } from "./history-file.js";

const DOWNLOAD_MS = 60_000;

/** @param {() => Promise<PastGame[]>} refresh reads the history again, and shows it */
export function setUpTransfer(refresh) {
  const chooser = /** @type {HTMLInputElement} */ (find("#import-file"));

  /**
   * @param {string} news
   * @param {string} [fault]
   */
  function tell(news, fault = "") {
    find("#transfer-news").textContent = news;
    find("#transfer-fault").textContent = fault;
    find("#transfer").scrollIntoView({ block: "nearest" });
  }

  find("#export").addEventListener("click", async () => {
    const entries = await refresh();
    const files = writeHistory(entries);
    const today = new Date().toLocaleDateString("sv"); // Sweden writes 2025-12-31.
    for (const [index, file] of files.entries()) {
      download(file, `alleys-history-${today}${index ? `-${index + 1}` : ""}.json`);
    }
    const parts = files.length > 1 ? `, in ${files.length} files that can each be imported` : "";
    tell(`Exported ${counted(entries.length, "game")}${parts}.`);
  });

  find("#import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    chooser.value = ""; // So that the same file can be chosen again.
    if (!file) return;
    tell("Importing…");
    try {
      const games = await readHistoryFile(file);
      await checkGames(games, (count) => tell(`Replaying ${counted(count, "game")}…`));
      const { added, updated } = await addGames(games);
      await refresh();
      const news = [
        added && `Added ${counted(added, "game")}.`,
        updated && `Brought ${counted(updated, "game")} up to date.`,
      ];
      tell(news.filter(Boolean).join(" ") || "That file has nothing new for your history.");
    } catch (error) {
      explain(error, (why) => tell("", `Nothing was imported. ${why}`));
    }
  });
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function download(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
