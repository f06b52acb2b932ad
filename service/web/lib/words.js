// Small turns of phrase.

const LIST = new Intl.ListFormat("en-GB");
const NUMBER = new Intl.NumberFormat("en-US");
const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]];

export const listed = (items) => LIST.format(items.map(String));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const figure = (number) => NUMBER.format(number).replace("-", "−");
export const signed = (number) => (number > 0 ? "+" : "") + figure(number);

/** "hourglass_seconds" gives "Hourglass seconds". */
export function spoken(name) {
  const words = String(name).replace(/[_-]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? UNITS.at(-1);
  return counted(Math.round(seconds / size), unit);
}

export function clockFace(seconds) {
  const whole = Math.ceil(seconds);
  if (whole >= 7200) return duration(whole);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export const seatRange = ({ min_seats, max_seats }) => `${min_seats} to ${max_seats} players`;
