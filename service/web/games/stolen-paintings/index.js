import { h } from "../../lib/dom.js";
import { changing } from "../../lib/page.js";
import { scrollBehavior } from "../../lib/viewport.js";
import { counted, figure, listed, signed } from "../../lib/words.js";
import { moveButton } from "../../parts/offers.js";
import { picture } from "../../parts/pictures.js";
import { scoreTable } from "../../parts/result.js";
import { namedDisc, seatLabel } from "../../parts/seats.js";
import { myPick } from "./hanging.js";
import { lastReveal } from "./last-reveal.js";
import { fillRow } from "./lineup.js";
import { museum } from "./museum.js";
import { stakes } from "./points.js";

export { briefing } from "./briefing.js";
export { guide } from "./guide.js";
export { actor, news } from "./news.js";
export { howToPlay, rules } from "./rules.js";
export { staging } from "./staging.js";

export const tagline = "Study a wall of pictures, close your eyes, and then tell what the thief has changed.";
export const marked = "A theft revealed";
export const usualSeats = 3;
export const aiDelay = 1.5;
export const needsPictures = true;
export const forcedMoves = false; // Its only ones are for looking, which no order does.

export const suitedTo = ({ decision_seconds }) => (decision_seconds >= 3600
  ? { options: { study: "own_time" }, reason: "With so long a clock, each detective studies the wall in their own time." }
  : null);

export function cover(deck) {
  if (!deck) return null;
  const hung = [0, 1, 2, 3, 4, 5].map((sixth) => deck.paintings[Math.floor((deck.paintings.length * sixth) / 6)]);
  return h("div.hanging", hung.map((painting, place) =>
    place === 4 ? h("div.unlit") : picture(deck.id, painting)));
}

function aboutSeat({ state }, seat) {
  const verdict = state.verdicts?.find((one) => one.seat === seat);
  const marks = verdict ? ` This round: ${verdict.right.length} right and ${verdict.wrong.length} wrong, for ${signed(verdict.points)}.` : "";
  return seat === state.thief
    ? `The thief: Steals this round, and earns ${state.points.missed} for each theft that nobody finds. The figure is their score so far.`
    : `A detective: Earns points by finding this round’s theft. The figure is their score so far.${marks}`;
}

function company(scene) {
  const { state, view } = scene;
  const { length } = view.seats;
  const style = { "--across": length > 4 ? Math.ceil(length / 2) : length };
  const won = (seat) => state.verdicts && state.sheet.at(-1).points[seat];
  return h("ul.company", { style }, view.seats.map(({ seat }) => h("li",
    { class: seat === state.thief && "thief", "data-explain": aboutSeat(scene, seat) },
    seatLabel(scene, seat),
    h("p", seat === state.thief && h("em", "Thief"),
      h("b", { "data-watch": `score-${seat}` }, figure(state.scores[seat])),
      Boolean(won(seat)) && h("i", `(${signed(won(seat))})`)))));
}

function scoreSheet({ state, view }) {
  const points = (line, seat) => h("td", line.thief === seat && [h("span.tag", "thief"), " "],
    figure(line.points[seat]));
  const rows = view.seats.map(({ seat }) => h("tr",
    h("th", { scope: "row" }, h("span.seat-label", namedDisc(view.seats, seat))),
    h("td.total", figure(state.scores[seat])),
    state.sheet.map((line) => points(line, seat))));
  const headings = ["Player", "Total", ...state.sheet.map((line) => `Round ${line.round}`)];
  return h("section.score-sheet",
    h("h2", { "data-explain": "Score sheet: Everyone’s points, round by round. The highest total wins, and a tie goes to the better thief." }, "Score sheet"),
    scoreTable("Points by round", headings, rows));
}

export function board(scene) {
  const { state, view } = scene;
  return [!view.result && company(scene), museum(scene), lastReveal(scene), state.sheet.length > 0 && !view.result && scoreSheet(scene)];
}

// The last round has no pause for its reveal, which therefore shows with the final scores.
export const finale = ".museum .row";

const linkTo = (selector, words) => h("button.link", {
  onclick: () => document.querySelector(selector).scrollIntoView({ behavior: scrollBehavior() }),
}, `${words} ↓`);

export const ending = ({ state }) => state.verdicts &&
  h("p.buttons", linkTo(".museum", "See the last round’s reveal"), linkTo(".result-items", "How the scores add up"));

// A hint is given with no memory of the wall, so a detective's would be a blind guess.
export const hintable = ({ kind }) => kind === "steal" || kind === "arrange";

// A briefing must not take a detective's time with the wall.
export const mayBrief = ({ state, me }) => !(state.phase === "exhibition" && state.grid && me !== state.thief);

export const subject = () => ".museum";

function progress({ decision, state }, { chosen, lacking, offer }) {
  if (decision.kind === "arrange") {
    const which = `${state.lineup === "stolen" ? "stolen" : "new"} ${lacking.length > 1 ? "ones" : "one"}`;
    const still = lacking.length ? `. The ${which} must go in` : "";
    return `${chosen.length} of ${offer.vary.max} in the row${still}.`;
  }
  if (!chosen.length) return "No picture is chosen yet.";
  // Titles would take a second line, and the wall would shift between one tap and the next.
  return `Chosen: ${decision.kind === "mark" ? listed(chosen) : counted(chosen.length, "painting")}.`;
}

export function controls(scene) {
  const pick = myPick(scene);
  if (!pick) return null;
  return [
    scene.decision.kind === "mark" && stakes(scene.state),
    h("p.help", { role: "status" }, progress(scene, pick)),
    scene.decision.kind === "arrange" && !pick.complete &&
      h("button", { onclick: changing(() => fillRow(pick)) }, "Fill the rest by chance"),
    moveButton(scene, pick.command, pick.offer.label, { class: "primary", disabled: !pick.complete }),
  ];
}
