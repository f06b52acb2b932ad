// By mail the next round has mostly begun before a player is back, so the last one stays on show.

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { nameOf } from "../../parts/seats.js";
import { verdicts } from "./museum.js";
import { earned, myLine, myPoints } from "./points.js";

export function lastReveal(scene) {
  const { state, view } = scene;
  const past = state.last_reveal;
  if (!past) return null;
  const stole = `${nameOf(view.seats, past.thief)} stole ${counted(past.swaps.length, "painting")}`;
  const line = myLine(scene, past.round);
  return h("details.museum.reveal.past", { key: past.round },
    h("summary", `See round ${past.round} revealed: ${stole}`, line && `. ${earned(line)}`),
    h("div.stack", myPoints(scene, past.round), verdicts({ ...scene, state: { ...state, ...past } })));
}
