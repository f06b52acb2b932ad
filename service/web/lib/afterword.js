// Follows what comes after a game: talk, and the offer of a rematch.

import { backoffMs, bearer, pause, refusalOf, tablePath } from "./api.js";
import { StreamSlot } from "./stream-slots.js";

const WAIT_SECONDS = 20;
const SILENCE_MS = 30_000;
const POLL_MS = 1500;
const HIDDEN_POLL_MS = 5000;

/** Calls `on.page({messages, rematch}, whole)` and `on.link(up)` until the signal is raised. */
export async function followAfterword(id, token, on, signal) {
  let round = new AbortController();
  const again = () => round.abort();
  const slot = new StreamSlot(again, signal);
  for (const type of ["online", "offline"]) addEventListener(type, again, { signal });
  signal.addEventListener("abort", again);
  let after = null;
  let failures = 0;
  while (!signal.aborted) {
    round = new AbortController();
    const watchdog = setTimeout(again, SILENCE_MS);
    // Only a window with a slot may hold a connection open.
    const wait = slot.held && after !== null && !failures ? WAIT_SECONDS : 0;
    let rest = slot.held ? 0 : document.hidden ? HIDDEN_POLL_MS : POLL_MS;
    try {
      const path = tablePath(id, `afterword?after=${after ?? 0}&wait=${wait}`);
      const response = await fetch(path, { headers: bearer(token), cache: "no-store", signal: round.signal });
      if (!response.ok) throw await refusalOf(response);
      const page = await response.json();
      on.link(true);
      on.page(page, after === null);
      if (wait && page.next === after) rest = backoffMs(0); // A service that is stopping does not wait.
      [after, failures] = [page.next, 0];
    } catch (error) {
      if (error.code === "history_changed" && after !== null) after = null;
      else if (error.code === "bad_token" && token) token = null; // Anyone may read it.
      else if (error.status && !error.passing) return;
      else if (!round.signal.aborted) {
        on.link(false);
        rest = error.waitMs || backoffMs(failures++);
      }
    } finally {
      clearTimeout(watchdog);
    }
    await pause(rest, round.signal);
  }
}
