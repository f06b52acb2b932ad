// A board is taller than the window, so the page turns to what a new question is about.

import { scrollBehavior } from "../lib/viewport.js";

const MARGIN = 8;

/** Scrolls as little as will show each node, or its top if it is too tall. The last matters most. */
function scrollIntoSight(nodes) {
  const panel = document.querySelector(".turn").getBoundingClientRect();
  const top = nodes.reduce((planned, node) => {
    const box = node.getBoundingClientRect();
    const ceiling = parseFloat(getComputedStyle(node).scrollMarginTop);
    const floor = panel.left < box.right ? panel.top : innerHeight;
    return Math.min(box.top - ceiling, Math.max(planned, box.bottom + MARGIN - floor));
  }, 0);
  scrollBy({ top, behavior: scrollBehavior() });
}

/** Gives an `after` for a table. It acts once for each `occasion`, so the player can look away. */
export function newAutoScroll() {
  let last = null;
  return (occasion, selectors) => (table) => {
    if (occasion === last) return;
    last = occasion;
    const subjects = [selectors || []].flat().flatMap((selector) => table.querySelector(selector) ?? []);
    const typing = document.activeElement.matches(".say input:not(:placeholder-shown)");
    // A frame later, since the panel measures itself and may then change its height.
    if (subjects.length && !typing) {
      requestAnimationFrame(() => table.isConnected && scrollIntoSight(subjects.filter((node) => node.isConnected)));
    }
  };
}
