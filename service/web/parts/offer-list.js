// A list of offers that may be longer than its box. It says how many are out of sight, and the way
// to decline stands under it, where it neither scrolls away nor covers any.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { measuring, scrollBehavior } from "../lib/viewport.js";

const SLACK = 1;
// A folded group stands for its offers, and says how many they are.
const CHOICES = ".offer:not(details:not([open]) *), .check, details:not([open]) > summary";

function countHidden(list) {
  const frame = list.getBoundingClientRect();
  const boxes = [...list.querySelectorAll(CHOICES)].map((choice) => choice.getBoundingClientRect());
  return {
    above: boxes.filter(({ top }) => top < frame.top - SLACK).length,
    below: boxes.filter(({ bottom }) => bottom > frame.bottom + SLACK).length,
  };
}

/** Gives the function that draws the list and its foot. */
export function newOfferList() {
  let list = null;
  let hidden = { above: 0, below: 0 };

  function measure(node) {
    const { above, below } = hidden;
    [list, hidden] = [node, countHidden(node)];
    if (hidden.above !== above || hidden.below !== below) redraw();
  }

  function turnPage() {
    const top = hidden.below ? list.scrollTop + list.clientHeight * 0.75 : 0;
    list.scrollTo({ top, behavior: scrollBehavior() });
  }

  return (offers, decline) => {
    const { above, below } = hidden;
    const props = { class: below > 0 && "cut", after: measuring(measure), onscroll: () => measure(list) };
    return [
      h("div.offer-list", props, h("div.offers", offers)),
      h("div.offer-foot", decline,
        above + below > 0 && h("button.more", { onclick: turnPage },
          below ? `${below} more ↓` : `${above} more ↑`)),
    ];
  };
}
