// A replay's feed. It keeps the move on show in view, and a click on a line goes to its move.

import { h } from "../lib/dom.js";
import { changing } from "../lib/page.js";
import { measuring } from "../lib/viewport.js";
import { feedLine } from "../parts/feed.js";

const PAGE = 120;

/** Gives the function that draws it. */
export function newReplayFeed(player) {
  let [first, end] = [0, 0]; // A long game's lines are drawn only around the move on show.
  let drawnFor = null;
  let turnedTo = null;

  const after = measuring((box) => {
    const occasion = `${drawnFor} ${box.clientHeight}`;
    const lines = box.querySelectorAll("[aria-current]");
    if (occasion === turnedTo || !lines.length) return;
    turnedTo = occasion;
    const top = lines[0].offsetTop;
    const bottom = lines[lines.length - 1].offsetTop + lines[lines.length - 1].offsetHeight + 6;
    const middle = Math.max((top + bottom - box.clientHeight) / 2, bottom - box.clientHeight);
    // A line that was just clicked stays under the pointer.
    if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight) box.scrollTop = middle;
  });

  function onclick({ target }) {
    const version = target.closest("[data-event]")?.dataset.event;
    if (version && getSelection().isCollapsed) player.jump(player.moveOf(Number(version)));
  }

  return () => {
    const { view: { version }, events, made, shownEyes } = player;
    const lines = player.feed.slice(0, player.reach);
    if (drawnFor !== `${version} ${shownEyes}`) {
      drawnFor = `${version} ${shownEyes}`;
      const near = version > first + PAGE / 4 && version < end - PAGE / 4;
      if (!near) [first, end] = [Math.max(0, events.length - PAGE), events.length + PAGE];
    }
    const props = (event) => ({
      "aria-current": event.version <= version && event.version >= made[0]?.version && "step" || null,
      "data-ahead": event.version > version,
    });
    return h("div.feed-frame",
      h("div.feed", { role: "group", "aria-label": "What has happened", tabindex: 0, onclick, after },
        first > 0 && h("button.link", { onclick: changing(() => (first = Math.max(0, first - PAGE))) }, "Show earlier events"),
        h("ol", lines.slice(first, end).map((event, index) => feedLine(event, lines[first + index - 1], props(event)))),
        end < lines.length && h("button.link", { onclick: changing(() => (end += PAGE)) }, "Show later events")));
  };
}
