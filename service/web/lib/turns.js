// The tables that await the player, on whatever screen, and a notification for each new turn.
// It asks now and then, and holds no connection open: those are for the tables on show.

import { asPlayer, noteProfile } from "./account.js";
import { pause } from "./api.js";
import { go, tableLink } from "./links.js";
import { redraw } from "./page.js";
import { account, noteTurnTold, storeWantsNotifications, turnTold, wantsNotifications } from "./storage.js";

const REFRESH_MS = 8000;
let views = [];
let rest = new AbortController();

const due = ({ decision }) => Date.parse(decision?.deadline) || Number.MAX_VALUE;

/** The views of the other tables that await me, soonest deadline first. */
export const turnsBesides = (id) => views.filter(({ table }) => table !== id).sort((a, b) => due(a) - due(b));

export const notifying = () => wantsNotifications() && globalThis.Notification?.permission === "granted";

/** Gives false where a page may not show one, as on most phones. */
function display(title, options, link) {
  try {
    const shown = new Notification(title, { icon: "/web/icon.svg", ...options });
    shown.onclick = () => {
      focus();
      if (link) go(link);
      shown.close();
    };
    return true;
  } catch {
    return false;
  }
}

/** Gives the reason, if notifications cannot be had. */
export async function wantNotifications(wanted) {
  storeWantsNotifications(false);
  if (!wanted) return null;
  if (!isSecureContext) return "A browser shows notifications only for a service that it reaches by HTTPS.";
  const unable = "This browser cannot show a page’s notifications.";
  if (!globalThis.Notification) return unable;
  if ((await Notification.requestPermission()) !== "granted") {
    return "Notifications are blocked for this site. Allow them in the browser’s settings, then try again.";
  }
  if (!display("Notifications are on", { body: "You will get one when it is your turn." })) return unable;
  storeWantsNotifications(true);
  return null;
}

/** Tells of a turn once, among all tabs, and never of one that came while the player was looking. */
export function announceTurn({ table, decision, seats, seat }, gameName) {
  if (!decision || seats[seat]?.autopilot || !notifying() || turnTold(table) === decision.id) return;
  noteTurnTold(table, decision.id);
  if (document.hidden || !document.hasFocus()) {
    // The prompt stays out of it, as a locked screen shows it to anyone.
    display(`Your turn in ${gameName}`, { tag: table, renotify: true }, tableLink(table));
  }
}

export async function watchTurns(games) {
  for (const type of ["online", "visibilitychange", "hashchange"]) addEventListener(type, () => rest.abort());
  if (account()) asPlayer("GET", "/v1/me").then(noteProfile, () => {}); // Another device may have renamed me.
  for (;;) {
    rest = new AbortController();
    const found = account() && await asPlayer("GET", "/v1/me/turns", { tries: 1 }).catch(() => null);
    const before = views;
    views = found?.views ?? [];
    for (const view of views) announceTurn(view, games.named(view.game).name);
    if (views.length || before.length) redraw();
    await pause(REFRESH_MS, rest.signal);
  }
}
