// Numbers and lists in the page's language.

export const LANGUAGE = document.documentElement.lang || "en";
/** For Intl. Our English is British. */
export const LOCALE = LANGUAGE.startsWith("en") ? "en-GB" : LANGUAGE;

export const number = new Intl.NumberFormat(LOCALE).format;

/**
 * Rounding never makes a share look like none, or like all.
 * @param {number} share
 */
export function percent(share) {
  const least = share > 0 && share < 1 ? 0.01 : 0;
  return Math.min(Math.max(share, least), 1 - least).toLocaleString(LOCALE, { style: "percent" });
}

/** @param {string[]} items */
export const allOf = (items) => new Intl.ListFormat(LOCALE).format(items);

/** @param {unknown[]} sentences side by side. A Japanese full stop has its own space. */
export const joined = (...sentences) => sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");
