// What the viewer knows of a painting's value, in words.

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { millions, roughly } from "./money.js";
import { unseenCount, valueCards } from "./tally.js";

const LOOKS = new Set(["value_card_drawn", "painting_appraised"]);

/** A former owner's view drops the value, and their feed keeps it. */
function recalled({ events = [], me }, { id }) {
  const looks = events.filter(({ data }) => LOOKS.has(data.type) && data.painting === id);
  const last = looks.findLastIndex(({ data }) => data.seat === me && data.value !== null);
  if (last < 0) return null;
  const added = looks.slice(last + 1).some(({ data }) => data.type === "value_card_drawn");
  const { value } = looks[last].data;
  const was = value ? `worth ${millions(value)}` : "a forgery";
  return { head: `It was ${was} when you owned it`, words: added ? "A card has been added since." : "It has the same cards still.",
    sign: added ? null : value ? `Was ${millions(value)}` : "Was a forgery" };
}

/** {head, words, open}: `open` if the value is among the cards that the viewer has not seen. */
export function appraisal(scene, painting) {
  const { state, me, view } = scene;
  const { id, cards, value } = painting;
  const average = roughly(state.unseen_mean);
  const unseen = `the ${unseenCount(state)} that you have not seen`;
  if (id === state.top?.id) {
    return { head: `Value not drawn yet: ${average} on average`, open: true,
      words: `Whoever wins it at auction draws a value card for it, one of ${unseen}.` };
  }
  const gone = state.gone.some((one) => one.id === id);
  if (!cards) {
    return gone ? { head: "No value card", words: "It left the game without one." }
      : { head: "No value card: it scores nothing yet", words: "Its owner can draw one for it on a Collect space." };
  }
  if (value === null) {
    return recalled(scene, painting) ?? (cards > 1
      ? { head: `Value unknown: ${cards} cards, each ${average} on average`, open: true,
        words: `They are among ${unseen}. They add up, unless one is a forgery.` }
      : { head: `Value unknown: ${average} on average`, open: true, words: `Its card is one of ${unseen}.` });
  }
  const head = value ? `Worth ${millions(value)}` : "A forgery, worth nothing";
  const secret = !view.result && state.players[me]?.paintings.some((one) => one.id === id);
  if (gone) return { head, words: "It is out of the game, and counts for nobody." };
  return { head, words: `It has ${counted(cards, "value card")}${secret ? ", which your rivals cannot see" : ""}.` };
}

export function aboutPainting(scene, painting) {
  const { head, words } = appraisal(scene, painting);
  return `${painting.title}: ${head}. ${words}`;
}

/** For a close-up. */
export function appraisalCard(scene, painting) {
  const { head, words, open } = appraisal(scene, painting);
  return h("div.appraisal", h("h3", head), h("p", words), open && valueCards(scene.state));
}
