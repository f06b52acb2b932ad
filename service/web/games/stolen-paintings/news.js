// The events that a player must not miss: their last move of this round, and then its score.

export const actor = ({ seat, thief }) => seat ?? thief;

export function news(events, me) {
  const round = events.slice(events.findLastIndex(({ data }) => data.type === "round_began") + 1);
  const mine = ({ data }) => actor(data) === me && data.type !== "exhibition_closed";
  const scored = ({ data }) => data.type === "round_scored";
  const told = round.filter((event) => mine(event) || scored(event));
  // By mail, a round is scored and the next begun while the player is away.
  const missed = !told.length && round.some(({ data }) => data.study === "own_time");
  return (missed ? events.filter(scored) : told).slice(-1);
}
