import { figure } from "../../lib/words.js";

/** 3500000 gives "$3.5M". */
export const millions = (sum) => (sum ? `$${figure(sum / 1_000_000)}M` : "$0");

/** For an average. */
export const roughly = (sum) => millions(Math.round(sum / 100_000) * 100_000);

/** What the viewer knows of a painting's worth. */
export function worth({ cards, value }) {
  if (!cards) return "Unvalued";
  if (value === null) return cards > 1 ? `${cards} cards` : "?";
  return value ? millions(value) : "Forgery";
}
