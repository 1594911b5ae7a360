// Prepares a message about a problem or an idea, to copy or to send by e-mail.
//
// The message links to this page. A page that has a better link offers it as the dialog opens:
//   document.addEventListener("feedback", (event) => { event.detail.link = gameLink(saved); });

import { copyOnClick, find, openDialog, set } from "./dom.js";

const opener = find("#feedback-opener");
const message = /** @type {HTMLTextAreaElement} */ (find("#feedback-message"));
const subject = `Alleys ${message.dataset.version}`;
const RULE = "\n\n---\n";

function whereabouts() {
  const detail = { link: location.href };
  document.dispatchEvent(new CustomEvent("feedback", { detail }));
  return [subject, detail.link, navigator.userAgent].join("\n");
}

function addressMessage() {
  const send = /** @type {HTMLAnchorElement | null} */ (document.querySelector("#feedback-send"));
  if (!send) return;
  // Mail wants CRLF, and %20 where a form would put a plus.
  const fields = new URLSearchParams({ subject, body: message.value.replaceAll("\n", "\r\n") });
  send.search = `${fields}`.replaceAll("+", "%20");
}

opener.addEventListener("click", () => {
  // What was typed outlives a look back at the table; only the lines beneath it are renewed.
  const end = message.value.lastIndexOf(`${RULE}${subject}`);
  const typed = end < 0 ? message.value : message.value.slice(0, end);
  message.value = typed + RULE + whereabouts();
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
