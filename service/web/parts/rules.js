// A game's rules: in short, and then in full.

import { h } from "../lib/dom.js";
import { ask, changing } from "../lib/page.js";
import { storeGuideRead, storeWantsGuides, wantsGuides } from "../lib/storage.js";

const topics = (pairs) => h("dl.rules", pairs.map(([topic, words]) => [h("dt", topic), h("dd", words)]));

function guideChoices(game, close) {
  const again = () => {
    storeGuideRead(game.id, null);
    storeWantsGuides(true);
    close();
  };
  return h("div.buttons",
    h("button", { onclick: again }, "Guide me again"),
    h("label.check",
      h("input", { type: "checkbox", checked: wantsGuides(),
        onchange: changing(({ target }) => storeWantsGuides(target.checked)) }),
      "Guide me in games that are new to me"));
}

export function withDefaults(game, options) {
  const usual = Object.entries(game.options?.properties ?? {}).map(([name, one]) => [name, one.default]);
  return { ...Object.fromEntries(usual), ...options };
}

/** The rules follow `options`, or the game's defaults where they are silent. */
export function rulesButton(game, options, label = "How to play") {
  const open = () => {
    const chosen = withDefaults(game, options);
    const [short, full] = [game.howToPlay, game.rules].map((one) => (Array.isArray(one) ? one : one(chosen)));
    const toFull = () => document.querySelector("dialog .full-rules").scrollIntoView();
    ask(`How to play ${game.name}`, (close) => [
      full.length > 0 && h("p", h("button.link", { onclick: toFull }, "Go to the full rules")),
      topics(short),
      full.length > 0 && [h("h3.full-rules", "The full rules"), topics(full)],
      game.guide.length > 0 && guideChoices(game, close),
    ]);
  };
  return h("button.link", { type: "button", onclick: open }, label);
}
