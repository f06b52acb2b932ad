// A painting in its frame, its wall label, and a closer look.

import { get, picturePath } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ask, redraw } from "../lib/page.js";

const ratios = new Map(); // Known once a picture has loaded, so that its frame fits it.
const USUAL_RATIO = 4 / 3; // Which the styles assume until then.
let fitting = null;

/** One drawing for all the pictures that load within a frame. */
function fitFrames() {
  fitting ??= requestAnimationFrame(() => {
    fitting = null;
    redraw();
  });
}

const decks = new Map(); // The ids that this service has of a deck, once it has been asked.
const incomplete = new Set();

/** Finds out which pictures this service has: a record may come from one with other decks. */
export async function readDeck(deck, signal) {
  if (!deck) return;
  const { paintings } = await get(`/v1/decks/${encodeURIComponent(deck)}`, { signal }).catch((refusal) => {
    if (refusal.status !== 404) throw refusal;
    return { paintings: [] };
  });
  decks.set(deck, new Set(paintings.map(({ id }) => id)));
  incomplete.delete(deck);
}

export const isMissing = (deck, painting) => decks.get(deck)?.has(painting.id) === false;

export function deckNotice(deck) {
  const which = decks.get(deck)?.size === 0 ? "the pictures" : incomplete.has(deck) && "all the pictures";
  return which && h("p.caution", { role: "status" },
    `This service does not have ${which} of the deck “${deck}”, so titles hang in their places.`);
}

export const credit = ({ artist, year }) => [artist, year].filter(Boolean).join(", ");

export function picture(deck, painting, props = {}) {
  if (isMissing(deck, painting)) {
    if (!incomplete.has(deck)) redraw();
    incomplete.add(deck);
    return h("span.picture.placard", props.alt ?? painting.title);
  }
  const src = picturePath(deck, painting.id);
  const onload = ({ target }) => {
    if (ratios.has(src) || !target.naturalHeight) return;
    const ratio = target.naturalWidth / target.naturalHeight;
    if (Math.abs(ratio - USUAL_RATIO) < 0.005) return;
    ratios.set(src, ratio);
    fitFrames();
  };
  // A picture asked for while the service was away would otherwise stay broken.
  const onerror = ({ target }) =>
    setTimeout(() => target.isConnected && target.setAttribute("src", src), 3000);
  const alt = painting.artist ? `${painting.title}, by ${painting.artist}` : painting.title;
  const style = { "--ratio": ratios.get(src) };
  return h("img.picture", { key: src, alt, src, style, onload, onerror, draggable: "false", ...props });
}

/** `more(close)` may add something under the label. */
export function lookCloser(deck, painting, more = () => null) {
  return ask(painting.title, (close) => [
    h("div.close-up", picture(deck, painting)),
    h("p.muted", credit(painting)),
    more(close),
  ], { wide: true });
}
