// The profiles of the players at the table on show, which say who is online.

import { playerPath } from "./account.js";
import { get, pause } from "./api.js";
import { redraw } from "./page.js";

const REFRESH_MS = 15_000;
const profiles = new Map();

export const profileOf = (player) => profiles.get(player) ?? null;

/** Gives a function to call with the table's seats whenever they may have changed. */
export function watchPresence(signal) {
  let players = [];
  let rest = new AbortController();
  const wake = () => rest.abort();
  (async () => {
    while (!signal.aborted) {
      rest = new AbortController();
      // One at a time, as the browser has few connections.
      for (const player of document.hidden ? [] : players) {
        await get(playerPath(player), { signal, tries: 1 }).then(
          (profile) => profiles.set(player, profile),
          () => profiles.delete(player));
        redraw();
      }
      await pause(REFRESH_MS, rest.signal);
    }
  })();
  addEventListener("visibilitychange", wake, { signal });
  signal.addEventListener("abort", () => {
    profiles.clear();
    wake();
  });
  return (seats) => {
    const seated = seats.map(({ player, bot }) => player ?? bot).filter(Boolean);
    if (`${seated}` === `${players}`) return;
    players = seated;
    wake();
  };
}
