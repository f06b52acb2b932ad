// The page takes the wall back by itself, since the service may be out of reach when time is up.

import { hasPassed, now } from "../../lib/clock.js";
import { redraw } from "../../lib/page.js";
import { lookCloser } from "../../parts/pictures.js";

const WATCH_MS = 200; // One long timer would stand still while the device sleeps.

let sight = null; // What hangs in the museum. A close-up lasts only as long as this does.
let closingTime = null;
let closeUp = null;
let watch = null;

/** The table's hourglass, or this viewer's own. */
export const hourglassOf = ({ view, live, me }) =>
  (live && view.deadlines.find(({ kind, seat }) => kind === "hourglass" && [null, me].includes(seat))) || null;

// A hidden page's last picture is what Back and a phone's list of apps show first.
const mustClose = () => closingTime !== null && (document.hidden || now() >= closingTime);

function shutCloseUp() {
  closeUp?.();
  closeUp = null;
}

function check() {
  clearTimeout(watch);
  if (closingTime === null) return;
  if (!mustClose()) watch = setTimeout(check, WATCH_MS);
  else {
    shutCloseUp();
    redraw();
  }
}

addEventListener("visibilitychange", () => {
  check();
  redraw();
});

/** Whether this viewer must not see the wall, though their last view may still hold it. */
export function eyesAreShut(scene) {
  const { view, state, me } = scene;
  const hourglass = state.phase === "exhibition" && me !== state.thief && hourglassOf(scene);
  closingTime = hourglass ? Date.parse(hourglass.at) : null;
  if (hourglass) hasPassed(closingTime - state.hourglass_seconds * 1000);
  const shut = mustClose();
  const hanging = [view.table, state.round, state.phase, me, shut].join();
  if (hanging !== sight) shutCloseUp();
  sight = hanging;
  if (!shut) check();
  return shut;
}

export function lookWhileItHangs(deck, painting, more = () => null) {
  lookCloser(deck, painting, (close) => more((closeUp = close)));
}
