// Picks the screen that the address names.

import { loadGames } from "./games/index.js";
import { backoffMs, pause } from "./lib/api.js";
import { here } from "./lib/links.js";
import { closeDialog, redraw, sentenceOf, show } from "./lib/page.js";
import { guardAgainstDoubleClicks } from "./lib/double-click.js";
import { watchTurns } from "./lib/turns.js";
import { listenForExplanations } from "./parts/explain.js";
import { accountScreen } from "./screens/account.js";
import { leaderboardScreen } from "./screens/leaderboard.js";
import { lobbyScreen } from "./screens/lobby.js";
import { troubleScreen, waitingScreen } from "./screens/plain.js";
import { profileScreen } from "./screens/profile.js";
import { replayScreen } from "./screens/replay.js";
import { setupScreen } from "./screens/setup.js";
import { tableScreen } from "./screens/table.js";

const SCREENS = new Map([
  ["", lobbyScreen],
  ["new", setupScreen],
  ["table", tableScreen],
  ["replay", replayScreen],
  ["me", accountScreen],
  ["player", profileScreen],
  ["leaderboard", leaderboardScreen],
]);
let visit = new AbortController();
let visits = 0;
let watching = null;

async function route() {
  visit.abort();
  closeDialog();
  const { signal } = (visit = new AbortController());
  const { screen, id, query } = here();
  const present = (next) => signal.aborted || show({ ...next, key: (visits += 1) });
  const slow = setTimeout(() => present(waitingScreen()), 400);
  for (let failures = 0; !signal.aborted; failures += 1) {
    try {
      const games = await loadGames();
      watching ??= watchTurns(games);
      const open = SCREENS.get(screen) ?? (() => troubleScreen("There is no such page."));
      present(await open({ games, id, query, signal }));
      return;
    } catch (error) {
      if (signal.aborted) return;
      present(troubleScreen(sentenceOf(error), error.passing));
      if (error.name !== "Refusal") throw error;
      if (!error.passing) return;
    } finally {
      clearTimeout(slow);
    }
    await pause(backoffMs(failures), signal);
  }
}

guardAgainstDoubleClicks();
listenForExplanations();
addEventListener("hashchange", route);
addEventListener("storage", redraw); // Another tab may have signed in or out.
route();
