// Screens with only a sentence on them.

import { h } from "../lib/dom.js";
import { LOBBY, setupLink } from "../lib/links.js";
import { masthead, sheet } from "../parts/frame.js";

export function waitingScreen() {
  return { title: () => "", draw: () => [masthead(), sheet(h("h1.muted", "One moment…"))] };
}

export function closedScreen(game) {
  const heading = "This table was closed";
  return {
    title: () => heading,
    draw: () => [masthead(), sheet(
      h("h1", heading),
      h("p", `Its game of ${game.name} never began. Ask for a new invitation, or make a table yourself.`),
      h("div.buttons", h("a.button", { href: setupLink(game.id) }, "Set up a table"),
        h("a", { href: LOBBY }, "Back to the lobby")))],
  };
}

export function troubleScreen(sentence, passing = false) {
  const heading = passing ? "Offline" : "Nothing hangs here";
  return {
    title: () => heading,
    draw: () => [masthead(), sheet(
      h("h1", heading),
      h("p", { role: "alert" }, sentence, passing && " This page keeps trying by itself."),
      h("p", h("a", { href: LOBBY }, "Back to the lobby")))],
  };
}
