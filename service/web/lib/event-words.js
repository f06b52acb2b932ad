// The service's sentences count seats from 0 and events by version, as the API does. Players do not.

const REWORDED = new Map([
  ["seat_taken", ({ name }) => `${name} takes a seat.`],
  ["seat_left", ({ name }) => `${name} leaves the table.`],
  ["seat_filled", ({ level }) => `AI (${level}) takes a free seat.`],
  ["bot_seated", ({ name }) => `The bot ${name} takes up a seat, and its owner sees that seat’s secrets.`],
  ["table_forked", () => "A new table plays on from here, with fresh luck."],
  ["invitation_closed", () => "A seat that was kept is now free for anyone."],
  ["token_reissued", ({ by_host }) => `${by_host ? "The host" : "A player"} replaces a seat’s private link.`],
  ["rematch_opened", () => "A rematch opens, with each seat kept for its holder."],
  ["table_aborted", () => "The game is stopped."],
]);

export const inPlayersWords = (event) =>
  ({ ...event, text: REWORDED.get(event.data.type)?.(event.data) ?? event.text });
