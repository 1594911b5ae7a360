// Finding and making elements. Text always goes in as text, never as markup.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
export function findAll(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Set attributes; null removes one.
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number | null>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | null>} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | null>} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** @param {Offer} offer */
export function button({ label, act, primary }) {
  const element = html("button", { type: "button", class: primary ? "button primary" : "button" });
  element.textContent = label;
  element.addEventListener("click", act);
  return element;
}

/**
 * Send the focus to the table, if it is in a part of the page that is about to go.
 * @param {Element} leaving
 */
export function rescueFocus(leaving) {
  if (leaving.contains(document.activeElement)) focusTable();
}

export function focusTable() {
  findAll('#table [tabindex="0"]')[0]?.focus({ preventScroll: true });
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  /** @type {HTMLDialogElement} */ (find(`#${id}`)).showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Make a button copy the field that its `data-copies` names.
 * @param {HTMLElement} copier
 */
export function copyOnClick(copier) {
  const word = /** @type {Text} */ (copier.firstChild);
  const usual = word.data;
  copier.addEventListener("click", async () => {
    const field = /** @type {HTMLInputElement} */ (find(`#${copier.dataset.copies}`));
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      word.data = "Copied";
    } catch {
      word.data = "Selected"; // Plain http has no clipboard, but the text is ready to copy.
    }
    setTimeout(() => word.replaceData(0, word.length, usual), 2000);
  });
}
