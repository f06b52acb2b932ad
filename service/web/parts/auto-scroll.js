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
  const way = [scrollY, scrollY + top];
  scrollBy({ top, behavior: scrollBehavior() });
  return way;
}

/** Whether the page is where a scroll left it, or still on its way there. */
const isOn = (way) => Math.min(...way) - 1 <= scrollY && scrollY <= Math.max(...way) + 1;

function dockHeight() {
  const panel = document.querySelector(".turn");
  return getComputedStyle(panel).position === "static" ? 0 : panel.offsetHeight;
}

/** Gives an `after` for a table. It acts once for each `occasion`, so the player can look away.
 * Until they do, it acts again whenever the dock grows, as it does when previews arrive. */
export function newAutoScroll() {
  let last = null;
  let cleared = null; // The dock's height at the last scroll, and that scroll's way.
  return (occasion, selectors) => (table) => {
    const fresh = occasion !== last;
    last = occasion;
    if (fresh) cleared = null;
    else if (!cleared?.dock) return;
    const subjects = [selectors || []].flat().flatMap((selector) => table.querySelector(selector) ?? []);
    const typing = document.activeElement.matches(".say input:not(:placeholder-shown)");
    if (!subjects.length || typing) return;
    // A frame later, since the panel measures itself and may then change its height.
    requestAnimationFrame(() => {
      if (!table.isConnected) return;
      const dock = dockHeight();
      const grown = cleared && dock > cleared.dock && isOn(cleared.way) && !document.querySelector(".board :focus-visible");
      if (fresh || grown) cleared = { dock, way: scrollIntoSight(subjects.filter((node) => node.getClientRects().length)) };
    });
  };
}
