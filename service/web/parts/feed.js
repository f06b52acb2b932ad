// The feed of events and talk. It stays at its end unless the reader has scrolled up.

import { h, once } from "../lib/dom.js";
import { changing, redraw } from "../lib/page.js";
import { measuring } from "../lib/viewport.js";
import { seatColour } from "./seats.js";

const PAGE = 120;
const NEAR_END = 24;

export const isTalk = ({ data }) => data.type === "message_sent";

/** Only the move itself, and not all that follows from it. */
const isOrdered = ({ by, time }, before) => by === "order" && (before?.by !== by || before.time !== time);

export function feedLine(event, before, props = {}) {
  const { version, text, data } = event;
  const style = Number.isInteger(data.seat) ? { "--seat": seatColour(data.seat) } : {};
  return h("li", { key: version, "data-event": version, style, class: isTalk(event) && "talk", ...props }, text,
    isOrdered(event, before) && [" ", h("span.tag", "by order")]);
}

/** The last lines, for a phone, where the feed is out of sight. */
export const latest = (events, count = 2) =>
  h("p.latest", { "aria-hidden": true }, events.slice(-count).map(({ version, text }) =>
    h("span", { "data-event": version }, text)));

/** Gives the function that draws one feed. It has `follow()` and `turnTo(version)`. */
export function newFeed() {
  const lines = new WeakMap();
  let box = null;
  let measured = {};
  let following = true;
  let first = 0; // Fixed while the reader looks back, so that lines do not slide away.
  let shown = 0; // How many events were last drawn.
  let followedTo = 0;
  let placeNext = null; // Scrolls the box once, after the next drawing.

  function measure() {
    const { scrollTop: top, scrollHeight: length, clientHeight: height } = box;
    return { top, length, height, fromEnd: length - top - height };
  }

  /** The browser also scrolls a box, but only when its size or its lines change. */
  function noteReader() {
    const [before, now] = [measured, measure()];
    if (now.length !== before.length || now.height !== before.height) return;
    if (now.top < before.top && now.fromEnd > 2) following = false;
    else if (now.top > before.top && now.fromEnd < NEAR_END) following = true;
    measured = now;
  }

  function onscroll() {
    const was = following;
    noteReader();
    if (following !== was) redraw();
  }

  const after = measuring((node) => {
    box = node;
    placeNext?.();
    placeNext = null;
    if (!following && measure().fromEnd <= 2) {
      following = true;
      redraw();
    }
    if (following) box.scrollTop = box.scrollHeight;
    measured = measure();
  });

  function showEarlier() {
    const { fromEnd } = measure();
    following = false;
    first = Math.max(0, first - PAGE);
    placeNext = () => (box.scrollTop += measure().fromEnd - fromEnd);
  }

  function draw(events) {
    if (box?.isConnected && !placeNext) noteReader();
    following ||= events.length < shown; // The table's history has changed.
    shown = events.length;
    if (following) [first, followedTo] = [Math.max(0, shown - PAGE), shown];
    return h("div.feed-frame",
      h("div.feed", { role: "log", "aria-label": "What has happened", tabindex: 0, onscroll, after },
        first > 0 && h("button.link", { onclick: changing(showEarlier) }, "Show earlier events"),
        h("ol", events.slice(first).map((event, index) =>
          once(lines, event, () => feedLine(event, events[first + index - 1]))))),
      shown > followedTo &&
        h("button.pill.newer", { onclick: changing(draw.follow) }, `${shown - followedTo} new`));
  }

  draw.follow = () => (following = true);
  draw.turnTo = (version) => {
    following = false;
    first = Math.min(first, version - 1);
    placeNext = () => {
      const { offsetTop } = box.querySelector(`[data-event="${version}"]`);
      box.scrollTop = offsetTop - box.clientHeight / 3;
    };
  };
  return draw;
}
