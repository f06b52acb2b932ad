// A replay's timeline, buttons and keys.

import { h } from "../lib/dom.js";
import { select } from "../parts/frame.js";
import { seatColour } from "../parts/seats.js";

const SPEEDS = [[1800, "Slow"], [900, "Steady"], [250, "Fast"]];
const GLYPHS = {
  "To the start": "M3 3h2v10H3zM13 3v10L6 8z",
  "Step back": "M10.5 2.5 5 8l5.5 5.5 1.4-1.4L7.8 8l4.1-4.1z",
  Play: "M4 2v12l10-6z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  "Step forward": "M5.5 2.5 11 8l-5.5 5.5-1.4-1.4L8.2 8 4.1 3.9z",
  "To the end": "M11 3h2v10h-2zM3 3v10l7-5z",
};

const playOrPause = (player) => (player.playing ? player.stop() : player.play());

// Each action's name, its key, and what it does.
const ACTIONS = [
  ["To the start", "Home", (player) => player.jump(0)],
  ["To the end", "End", (player) => player.jump(player.last)],
  ["Step back", "ArrowLeft", (player) => player.jump(player.index - 1)],
  ["Step forward", "ArrowRight", (player) => player.jump(player.index + 1)],
  ["Previous turn", "Shift+ArrowLeft", (player) => player.skip(player.turns, -1)],
  ["Next turn", "Shift+ArrowRight", (player) => player.skip(player.turns, 1)],
  ["Previous round", "PageUp", (player) => player.skip(player.rounds, -1)],
  ["Next round", "PageDown", (player) => player.skip(player.rounds, 1)],
  ["Play", "Space", playOrPause],
  ["Pause", "Space", playOrPause],
];

/** The keys work wherever the focus is, but for a control that needs that very key. */
export function listenForKeys(player) {
  addEventListener("keydown", (event) => {
    const { key, target, shiftKey, ctrlKey, altKey, metaKey } = event;
    const pressed = `${shiftKey ? "Shift+" : ""}${key === " " ? "Space" : key}`;
    const [name, , act] = ACTIONS.find(([, keys]) => keys === pressed) ?? [];
    const taken = key === " " ? "button, select, summary, a" : !key?.startsWith("Arrow") && "select";
    if (!act || ctrlKey || altKey || metaKey || document.querySelector("dialog") || (taken && target.closest?.(taken))) return;
    if (name.endsWith("round") && !player.rounds.length) return;
    event.preventDefault();
    act(player);
  }, { signal: player.signal });
}

/** Rounds, and notable events in the colour of their seat, as far as these eyes may see. */
function marks(player) {
  const { game, last, horizon } = player;
  const mark = (selector, move, title, seat) => move <= horizon && h(selector, {
    title, onclick: () => player.jump(move),
    style: { "--at": move / Math.max(1, last), "--seat": Number.isInteger(seat) ? seatColour(seat) : null },
  });
  return h("div.timeline-marks", { "aria-hidden": true },
    player.rounds.map(({ move, round }) => mark("i.round", move, `Round ${round}`)),
    player.notable.map(({ move, text, data }) => mark("i.notable", move, text, game.actor(data))));
}

const keyToMarks = ({ game, rounds }) => h("p.timeline-key", { "aria-hidden": true },
  rounds.length > 0 && h("span", h("i.round"), "Round"),
  game.marked && h("span", h("i.notable"), game.marked));

export function controls(player) {
  const { index, last } = player;
  const props = (name, spent) => {
    const [, keys, act] = ACTIONS.find(([one]) => one === name);
    const title = `${name} (${keys.replace("ArrowLeft", "←").replace("ArrowRight", "→")})`;
    return { "aria-label": name, "aria-keyshortcuts": keys, "aria-disabled": spent, title, onclick: () => act(player) };
  };
  const square = (name, spent, more) => h("button.square", { ...props(name, spent), ...more },
    h("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: GLYPHS[name] })));
  const [atStart, { atEnd }, hasRounds] = [index === 0, player, player.rounds.length > 0];
  return [
    h("div.timeline",
      h("input", { type: "range", min: 0, max: last, value: index, "aria-label": "Timeline",
        "aria-valuetext": `Move ${index} of ${last}`, oninput: (event) => player.jump(Number(event.target.value)) }),
      marks(player),
      keyToMarks(player)),
    h("div.transport",
      square("To the start", atStart),
      square("Step back", atStart),
      square(player.playing ? "Pause" : "Play", null, { class: "primary" }),
      square("Step forward", atEnd),
      square("To the end", atEnd),
      select(SPEEDS, player.beatMs, (ms) => (player.beatMs = ms), { "aria-label": "Speed" })),
    h("div.skips",
      hasRounds && h("button", props("Previous round", atStart), "« Round"),
      h("button", props("Previous turn", atStart), "‹ Turn"),
      h("button", props("Next turn", atEnd), "Turn ›"),
      hasRounds && h("button", props("Next round", atEnd), "Round »")),
  ];
}
