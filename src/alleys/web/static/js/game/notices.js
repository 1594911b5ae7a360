// Trouble with storage. It goes before other news until the player acts, since it must be seen.

import { onTrouble } from "../store/trouble.js";
import { find } from "../ui/dom.js";
import { state } from "../ui/messages.js";

export function showStorageTrouble() {
  /** @type {Set<string>} */
  const unseen = new Set();
  const seen = [{ label: "OK", act: dismiss }];

  function show() {
    const [text] = unseen;
    state("notice", text ?? "", seen);
  }

  function dismiss() {
    const [text] = unseen;
    if (unseen.delete(text)) show();
  }

  onTrouble(({ text, lasts }) => {
    if (lasts) state("storage", text);
    unseen.add(text);
    show();
  });
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(
      type,
      (event) => {
        const isForTheButton = event.composedPath().includes(find("#offers"));
        if (!isForTheButton && !("key" in event && event.key === "Tab")) dismiss();
      },
      { capture: true },
    );
  }
}
