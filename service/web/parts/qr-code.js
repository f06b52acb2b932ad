// A QR code, from the rows that the service works out.

import { h } from "../lib/dom.js";

const MARGIN = 4; // A scanner needs this many light modules around the code.

export function qrCode(rows, label) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map(
    ({ index, 0: run }) => `M${index + MARGIN} ${y + MARGIN}h${run.length}v1h-${run.length}z`));
  return h("svg.qr-code", { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": label },
    h("rect", { width: side, height: side, fill: "#fff" }),
    h("path", { d: runs.join(""), fill: "#000" }));
}
