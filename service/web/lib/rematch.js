// Taking a seat that is kept for me: in a rematch, or by invitation.

import { asPlayer, tokenAt } from "./account.js";
import { request, tablePath } from "./api.js";
import { account, store, stored } from "./storage.js";

/** The first to ask makes the table. Gives it. */
export async function joinRematch(previous) {
  const { table, seat, token } = await request("POST", tablePath(previous, "rematch"),
    { body: {}, token: tokenAt(previous) });
  const player = table.seats[seat].player === account()?.id ? account().id : null;
  // The player's own token may come back, and must never pass for a seat's. The old host stays host.
  const own = token !== account()?.token && { token };
  store(table.id, { game: table.game, ...own, player, host: stored(previous).host });
  return table;
}

export const decline = (id, seat) => asPlayer("DELETE", tablePath(id, `seats/${seat}`));
