// Prepares a message about a problem or an idea, to copy or to send by e-mail.

import { copyOnClick, openDialog } from "./dialogs.js";
import { find, set } from "./dom.js";

const RULE = "\n\n---\n";

/** @param {() => string} link gives the address that the message names */
export function setUpFeedback(link) {
  const opener = find("#feedback-opener");
  const message = /** @type {HTMLTextAreaElement} */ (find("#feedback-message"));
  const subject = `Alleys ${message.dataset.version}`;
  let details = "";

  function addressMessage() {
    const send = /** @type {HTMLAnchorElement | null} */ (document.querySelector("#feedback-send"));
    if (!send) return;
    // Mail wants CRLF, and %20 where a form would put a plus.
    const fields = new URLSearchParams({ subject, body: message.value.replaceAll("\n", "\r\n") });
    send.search = `${fields}`.replaceAll("+", "%20");
  }

  opener.addEventListener("click", () => {
    // What was typed outlives a look back at the table, above the details or below them.
    const typed = message.value
      .replace(RULE + details, "\n")
      .replace(details, "")
      .trimEnd();
    details = [subject, link(), navigator.userAgent].join("\n");
    message.value = typed + RULE + details;
    addressMessage();
    openDialog("feedback");
    message.setSelectionRange(typed.length, typed.length);
    message.focus();
    message.scrollTop = 0;
  });
  message.addEventListener("input", addressMessage);
  copyOnClick(set(find("#feedback-copy"), { "data-copies": message.id }));

  // Inside another dialog, it would vanish when that one closed.
  document.body.append(find("#feedback"));
  opener.hidden = false;
}
