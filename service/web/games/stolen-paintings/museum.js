// What hangs in the museum in each phase of a round.

import { h } from "../../lib/dom.js";
import { clockFace, counted, listed } from "../../lib/words.js";
import { newAutoScroll } from "../../parts/auto-scroll.js";
import { nameOf, seatColour, secondsUntil } from "../../parts/seats.js";
import { eyesAreShut, hourglassOf } from "./eyes.js";
import { darkWall, exhibit, lensSwitch, myPick, paintingOf, row, wall } from "./hanging.js";
import { rowInTheMaking } from "./lineup.js";
import { myPoints } from "./points.js";
import { span } from "./words.js";

const swapped = (state, side, id) => state.swaps?.find((swap) => swap[side] === id);
const markers = (state, number) =>
  state.marks.flatMap((marks, seat) => (marks?.includes(number) ? [seat] : []));

/** What a painting has to do with the theft, for those who may know. */
function telling(state, id) {
  if (swapped(state, "stolen", id)) return "Stolen";
  return swapped(state, "replacement", id) && "New";
}

/** With `own_time`, what a viewer sees before and after their look, or with none. */
function inOwnTime({ state, view, me }) {
  const left = state.waiting.filter((seat) => seat !== me).map((seat) => nameOf(view.seats, seat));
  const others = `${left.length > 2 ? `${left.length} detectives` : listed(left)} still to look`;
  if (state.waiting.includes(me)) {
    const once = `One look, for ${span(state.hourglass_seconds)}`;
    return ["The exhibition", "The wall is dark until you turn your hourglass.", darkWall(state, once)];
  }
  return [me === null ? "The exhibition" : "Eyes closed", "The wall is hidden until this round is scored.",
    darkWall(state, left.length ? others : "Your time is up")];
}

function exhibition(scene) {
  const { state, me } = scene;
  if (state.study === "own_time" && !state.grid) return inOwnTime(scene);
  const words = me === state.thief ? `You are the thief. The detectives ${state.study === "own_time" ? "look in their own time" : "are studying the wall"}.`
    : "Remember these paintings. Some will soon be stolen.";
  return ["The exhibition", words, state.grid ? wall(state, state.grid) : darkWall(state, "Eyes closed")];
}

function eyesClosed({ state, view }, doing) {
  return ["Eyes closed", "The wall is hidden until this round is scored.",
    darkWall(state, `${nameOf(view.seats, state.thief)} ${doing}`)];
}

function theft(scene) {
  const { state } = scene;
  if (!state.grid) return eyesClosed(scene, "is stealing…");
  const pick = myPick(scene);
  const options = (id) => ({ pick, badge: pick?.chosen.includes(id) && "Steal" });
  return ["The theft", pick ? "Choose the paintings that you will take." : "The thief is choosing.",
    wall(state, state.grid, options)];
}

function lineup(scene) {
  const { state } = scene;
  if (!state.grid) return eyesClosed(scene, "is lining up the row…");
  const pick = myPick(scene);
  const tell = (id) => telling(state, id);
  const options = (id) => ({ pick, badge: tell(id), number: pick && pick.chosen.indexOf(id) + 1 || null });
  if (!pick) return ["The line-up", "The thief is choosing the row.", wall(state, state.grid, options)];
  return ["The line-up", "Choose the paintings for your row. They stand as you choose them.",
    [rowInTheMaking(state, pick, tell), wall(state, pick.offer.vary.from, options)]];
}

/** By name, since a disc may bear a digit, and would pass for a number of the row. */
function marker({ state, view, me }, seat, number) {
  const name = nameOf(view.seats, seat);
  const short = view.seats[seat].kind === "ai" ? name.replace(/ \(.*\)$/, "") : name;
  const verdict = state.right && (state.right.includes(number) ? "right" : "wrong");
  return h("bdi.marker", { class: verdict && `was-${verdict}`, style: { "--seat": seatColour(seat) },
    "data-explain": `A mark: ${name} marked No. ${number}${verdict ? `, which was ${verdict}` : ""}.` },
    h("span", seat === me ? "You" : short), { right: " ✓", wrong: " ✗" }[verdict]);
}

function markedBy(scene, number) {
  const seats = markers(scene.state, number);
  return h("p.markers", seats.length > 0 && [h("span", "Marked by"), seats.map((seat) => marker(scene, seat, number))]);
}

function verdictOf(state, number) {
  const right = state.right?.includes(number);
  return { badge: right && telling(state, state.row[number - 1]), tone: right && "right" };
}

function auction(scene) {
  const { state } = scene;
  const pick = myPick(scene);
  const sought = state.lineup === "stolen" ? "hung in the exhibition" : "were not in the exhibition";
  const options = (number) => pick
    ? { pick, member: number, badge: pick.chosen.includes(number) && "Chosen" }
    : verdictOf(state, number);
  const words = pick ? `Choose those that ${sought}.` : `The detectives mark those that ${sought}.`;
  return ["The marking", words, row(state, options, (number) => markedBy(scene, number))];
}

function swap(state, { stolen, replacement }) {
  const side = (id) => h("div", exhibit(state, id, { badge: telling(state, id) }),
    h("p.caption", paintingOf(state, id).title));
  return h("li", side(stolen), h("span", "replaced by"), side(replacement));
}

/** The row with its marks, and the theft. */
export function verdicts(scene) {
  const { state } = scene;
  return [
    row(state, (number) => verdictOf(state, number), (number) => markedBy(scene, number)),
    h("ul.swaps", { "aria-label": "The theft" }, state.swaps.map((one) => swap(state, one))),
  ];
}

function reveal(scene) {
  const { state, view } = scene;
  const stole = `${nameOf(view.seats, state.thief)} stole ${counted(state.swaps.length, "painting")}.`;
  const sought = `${state.lineup === "stolen" ? "stolen" : "new"} ${state.right.length > 1 ? "ones are" : "one is"}`;
  const right = `In the row, the ${sought} No.\u00a0${listed(state.right)}.`;
  return [view.result ? "The last reveal" : "The reveal", `${stole} ${right}`, [
    myPoints(scene, state.round),
    verdicts(scene),
    h("details", h("summary", "The wall as it was"),
      wall(state, state.grid, (id) => ({ badge: telling(state, id) }))),
  ]];
}

const ROUND = "A round: Exhibition, theft, line-up, marking and reveal. Each player is the thief in one.";
const PHASES = { exhibition, theft, lineup, auction, reveal, over: reveal };

function hourglass(scene) {
  const timer = hourglassOf(scene);
  if (!timer) return null;
  const left = secondsUntil(timer.at);
  const sand = Math.sqrt(Math.min(1, left / scene.state.hourglass_seconds));
  const heap = Math.sqrt(1 - sand ** 2);
  return h("div.hourglass", { role: "timer", "data-explain": "The hourglass: The game goes on when it runs out, or as soon as all who are asked are ready." },
    h("svg", { viewBox: "0 0 32 48", "aria-hidden": true },
      h("path.sand", { d: `M16 23l${-9 * sand} ${-16 * sand}h${18 * sand}z` }),
      h("path.sand", { d: `M${16 - 10 * heap} 45h${20 * heap}L16 ${45 - 14 * heap}zM15.6 23h.8v22h-.8z` }),
      h("path.glass", { d: "M2 2h28M2 46h28M5 2c0 11 6 15 10 22-4 7-10 11-10 22M27 2c0 11-6 15-10 22 4 7 10 11 10 22" })),
    h("span", clockFace(left)));
}

const autoScrolls = new WeakMap(); // One for each visit to a table.

/** The thief and spectators are asked nothing, so the table would not turn to the wall for them. */
const turnToTheWall = ({ state, live, decision }) => (node) => {
  if (!autoScrolls.has(node)) autoScrolls.set(node, newAutoScroll());
  const unprompted = live && state.phase === "exhibition" && !decision;
  autoScrolls.get(node)(state.round, unprompted && [".hanging", ".museum-head"])(node);
};

/** The page's own deadline has come, and the service may not have said so yet. */
function timeIsUp(scene) {
  const { state, me } = scene;
  if (state.study !== "own_time") return eyesClosed(scene, "is about to steal…");
  return inOwnTime({ ...scene, state: { ...state, waiting: state.waiting.filter((seat) => seat !== me) } });
}

export function museum(scene) {
  const { state, me, live } = scene;
  const role = live && me === state.thief && !state.verdicts && " · You steal";
  const picksFromTheWall = state.grid && myPick(scene)?.offer.vary.from.length === state.grid.length;
  const fitted = state.phase === "exhibition" || picksFromTheWall;
  const [heading, words, content] = eyesAreShut(scene) ? timeIsUp(scene) : PHASES[state.phase](scene);
  return h("section.museum", { class: [state.phase, fitted && "fitted"], after: turnToTheWall(scene) },
    h("div.museum-head",
      h("div", { "data-explain": ROUND }, h("p.eyebrow", `Round ${state.round} of ${state.rounds}`, role), h("h2", heading)),
      h("p.words", words),
      myPick(scene) && state.grid && lensSwitch(scene),
      hourglass(scene)),
    content);
}
