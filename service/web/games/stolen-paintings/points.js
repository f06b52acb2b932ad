// What marks can earn, and what a round has earned me.

import { h } from "../../lib/dom.js";
import { figure, signed } from "../../lib/words.js";

const points = (count) => `${figure(count)} point${Math.abs(count) === 1 ? "" : "s"}`;

export function stakes({ points: { right, bonus, wrong } }) {
  const about = `Marks: One, two or three right marks earn ${right[1]}, ${right[2]} or ${right[3]}, and finding all earns ${bonus} more.`;
  return wrong
    ? h("p.warning", { "data-explain": about }, h("b", `Each wrong mark costs ${points(-wrong)}`), `, and the bonus of ${bonus}.`)
    : h("p.help", { "data-explain": about }, "Wrong marks are free, so use all three.");
}

export const myLine = ({ view, me }, round) => view.scoresheets.find(({ seat }) => seat === me)?.lines[round - 1];

export const earned = (line) => `You ${line.points < 0 ? "lost" : "earned"} ${points(Math.abs(line.points))}`;

export function myPoints(scene, round) {
  const line = myLine(scene, round);
  return line && h("div.my-points",
    h("h3", earned(line)),
    h("ul", line.items.map(({ name, points: part, note }) =>
      h("li", { class: part < 0 && "cost" }, h("b", signed(part)), ` ${name}`, note && h("span.note", ` (${note})`)))));
}
