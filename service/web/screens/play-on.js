// "Play on from here": who takes which seat of a fork.

import { tokenAt } from "../lib/account.js";
import { get, tablePath } from "../lib/api.js";
import { forkTable } from "../lib/create-table.js";
import { h } from "../lib/dom.js";
import { ask, submitting } from "../lib/page.js";
import { myName, typedName } from "../lib/storage.js";
import { briefed } from "../parts/briefing.js";
import { nameField, sitterFields } from "../parts/frame.js";
import { isMissing } from "../parts/pictures.js";
import { nameOf } from "../parts/seats.js";

/** The seat that I held: by this browser's key or, in a record, by my name. */
async function ownSeat({ table, view, signal }) {
  const token = tokenAt(table.id);
  const held = token && await get(tablePath(table.id, "view"), { token, signal, tries: 2 }).catch((refusal) => {
    if (refusal.code !== "bad_token") throw refusal; // The host freed that seat before the game.
  });
  if (held && held.seat !== null) return held.seat;
  return view.seats.find(({ kind, name }) => kind === "human" && name === myName())?.seat ?? null;
}

/** Only the record lists every painting of the game, those yet to be hung too. */
async function lacksPictures({ table, signal }) {
  const { deck } = await get(tablePath(table.id, "record"), { signal, tries: 2 });
  return deck.paintings.some((painting) => isMissing(deck.id, painting));
}

export async function playOn(game, player) {
  player.stop();
  const { view, table } = player;
  if (game.needsPictures && (await lacksPictures(player))) {
    await ask("This game cannot be played on", () =>
      h("p", `${game.name} is played by looking at pictures, and this service lacks some that it needs.`));
    return;
  }
  const own = await ownSeat(player);
  const person = view.seats.find(({ kind }) => kind === "human");
  const mine = own ?? view.seat ?? person?.seat ?? view.waiting_for[0] ?? 0;
  const usualName = own === null ? "Guest" : nameOf(table.seats, own);
  const sitters = view.seats.map(({ seat, level }) => (seat === mine ? "me" : level ?? "normal"));
  const sure = await ask(`Play on from move ${player.shownIndex}`, (close) =>
    h("form.stack", { onsubmit: submitting(() => close(true)) },
      h("p", "A new table starts at this moment, with fresh luck. Who takes over from each player?"),
      sitterFields(sitters, (seat) => nameOf(view.seats, seat)),
      nameField(usualName),
      h("div.buttons", h("button.primary", "Play on"))));
  if (!sure || (sitters.includes("me") && !(await briefed(game, table.options)))) return;
  await forkTable(table.id, view.version, sitters, typedName().trim() || usualName);
}
