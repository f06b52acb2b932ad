// What a game's `staging` may hold, with what a game gets that leaves a part out.

import { opensCommit } from "../parts/news.js";

export function scriptOf({ staging, actor }) {
  return {
    cues: {},
    quiet: () => false,
    mayCover: () => false,
    counted: () => true,
    notable: () => false,
    turns(events) {
      const moves = events.filter((event, index) =>
        event.by !== "timer" && opensCommit(events, index) && Number.isInteger(actor(event.data)));
      // A turn begins with the board as it stood before another seat's move.
      return moves.filter((move, index) => index > 0 && actor(move.data) !== actor(moves[index - 1].data))
        .map(({ version }) => ({ version: version - 1 }));
    },
    ...staging,
  };
}
