// A day is written "2027-01-31". The number of its deal is those digits and three more.

/** The player's own date, unless another is given. */
export function dayOf(date = new Date()) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 4, "0")).join("-");
}

/** @type {(day: string) => Date} noon, which no change of the clocks can skip */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @type {(day: string, count: number) => string} */
export function daysAfter(day, count) {
  const date = dateOf(day);
  date.setDate(date.getDate() + count);
  return dayOf(date);
}

/** The day that a deal would belong to, going by its number alone; "" if none. */
export function dayOfDeal(deal = "") {
  const day = /^(\d{4})(\d\d)(\d\d)\d{3}$/.exec(deal)?.slice(1).join("-") ?? "";
  return isDay(day) ? day : "";
}

/** @type {(text: string) => boolean} */
export const isDay = (text) => dayOf(dateOf(text)) === text;
