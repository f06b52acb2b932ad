// Each seat's fortune over a game. A seat's line has its own dashes, and ends in its letter.

import { h, times } from "../lib/dom.js";
import { monogram, namedDisc, seatColour } from "./seats.js";

const WIDTH = 324;
const HEIGHT = 132;
const [TOP, BOTTOM, RIGHT] = [9, HEIGHT - 22, WIDTH - 22];
const LETTER = 7; // About the width of a digit.
const LABEL_GAP = 14;
const LINE_GAP = 3;
const DASHES = [null, "7 2", "2 2", "9 2 2 2", "4 3", "12 3", "1 3", "6 2 1 2 1 2"];

/** Heights near those wanted, but a gap apart. Those that crowd together spread to both sides. */
function spread(wanted, gap) {
  const runs = [];
  const top = ({ seats, sum }) => sum / seats.length - (gap * (seats.length - 1)) / 2;
  for (const seat of [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b])) {
    let run = { seats: [seat], sum: wanted[seat] };
    while (runs.length && top(runs.at(-1)) + gap * runs.at(-1).seats.length > top(run)) {
      const above = runs.pop();
      run = { seats: [...above.seats, ...run.seats], sum: above.sum + run.sum };
    }
    runs.push(run);
  }
  const placed = [];
  for (const run of runs) run.seats.forEach((seat, rank) => (placed[seat] = top(run) + gap * rank));
  return placed;
}

/** The same, moved up as far as keeps them all above the axis's numbers. */
function labelHeights(wanted) {
  const placed = spread(wanted, LABEL_GAP);
  const order = [...placed.keys()].sort((a, b) => placed[a] - placed[b]);
  return placed.map((height, seat) => {
    const rank = order.indexOf(seat);
    return Math.max(TOP - 4 + LABEL_GAP * rank, Math.min(height, BOTTOM - LABEL_GAP * (order.length - 1 - rank)));
  });
}

/** A round step that divides a span into at most so many parts. */
function roundStep(span, parts) {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(span / parts)));
  return [1, 2, 5, 10].map((size) => size * unit).find((step) => step * parts >= span);
}

function fortuneTicks(rows) {
  const all = rows.flatMap(({ fortunes }) => fortunes);
  const [low, high] = [all.reduce((a, b) => Math.min(a, b), 0), all.reduce((a, b) => Math.max(a, b), 1)];
  const step = roundStep(high - low, 4);
  const first = Math.floor(low / step);
  return times(Math.ceil(high / step) - first + 1, (index) => (first + index) * step);
}

/**
 * `rows` are {move, fortunes}, and the lines run to the move `until`, of `last`. The scale comes
 * from those rows alone, so it tells nothing of the rest.
 */
export function fortuneChart({ rows: given, until, last, move, seats, caption, format, seek }) {
  const rows = given.filter((row) => row.move <= until);
  if (!rows.length) return h("p.chart.help", "This game’s scores are secret until its end. All-seeing eyes show them.");
  const ticks = fortuneTicks(rows);
  const left = 8 + LETTER * Math.max(4, ...ticks.map((tick) => format(tick).length + 1));
  const perMove = (RIGHT - left) / Math.max(1, last);
  const x = (at) => Number((left + at * perMove).toFixed(1));
  const y = (sum) => BOTTOM - ((sum - ticks[0]) / (ticks.at(-1) - ticks[0])) * (BOTTOM - TOP);
  const heights = rows.map(({ fortunes }) => spread(fortunes.map(y), LINE_GAP));
  const path = (seat) => rows.map((row, index) =>
    `${index ? `H${x(row.move)}V` : `M${x(row.move)} `}${heights[index][seat].toFixed(1)}`).join("") + `H${x(until) + 2}`;
  const ends = labelHeights(heights.at(-1));
  const { fortunes } = rows.findLast((row) => row.move <= move) ?? rows[0];
  const step = roundStep(Math.max(1, last), 5);
  const moves = times(Math.floor(last / step) + 1, (index) => index * step);
  const onclick = ({ currentTarget, clientX }) => {
    const box = currentTarget.getBoundingClientRect();
    seek(Math.round((((clientX - box.left) / box.width) * WIDTH - left) / perMove));
  };
  const stroke = (seat, d) => h("path.line", { d, "stroke-dasharray": DASHES[seat % DASHES.length] });
  return h("figure.chart",
    h("figcaption.help", caption),
    h("svg.plot", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", onclick,
      "aria-label": "Each seat’s fortune, move by move. Those of this moment are listed below." },
      h("path.grid", { d: ticks.map((tick) => `M${left} ${y(tick)}H${RIGHT}`).join("") }),
      h("path.axis", { d: `M${left} ${TOP}V${BOTTOM}H${RIGHT}${moves.map((at) => `M${x(at)} ${BOTTOM}v4`).join("")}` }),
      ticks.map((tick) => h("text.scale.fortune", { x: left - 5, y: y(tick) + 4 }, format(tick))),
      h("text.scale", { x: 0, y: HEIGHT - 2 }, "Move"),
      moves.slice(1).map((at) => h("text.scale.move", { x: x(at), y: HEIGHT - 2 }, at)),
      h("path.cursor", { d: `M${x(move)} ${TOP - 4}V${BOTTOM}` }),
      seats.map(({ seat }) => h("g", { style: { color: seatColour(seat) } },
        stroke(seat, path(seat)),
        h("text.end", { x: x(until) + 6, y: ends[seat] + 4 }, monogram(seats, seat))))),
    h("ul.legend", seats.map(({ seat }) => h("li.seat-label",
      h("svg.sample", { viewBox: "0 0 18 4", "aria-hidden": true, style: { color: seatColour(seat) } }, stroke(seat, "M0 2h18")),
      namedDisc(seats, seat), h("b", format(fortunes[seat]))))));
}
