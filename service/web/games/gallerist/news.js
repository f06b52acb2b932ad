// The events that a player must not miss: their own, and a rival's that touch their pieces.

const ROUTINE = new Set(["gallerist_turn_began", "goals_dealt", "goals_revealed"]);
const ARRIVALS = new Set(["location_visited", "kick_out_paid"]);
const ACTIONS = new Set([
  "artist_discovered", "work_bought", "work_sold", "contract_signed", "artist_promoted", "assistants_hired",
  "reputation_claimed", "market_bid_made", "action_skipped",
]);

export const actor = ({ seat, owner }) => seat ?? owner;

export const news = (events, me) => events.filter(({ data }) => !ROUTINE.has(data.type) &&
  [actor(data), data.rival, data.kicked?.owner, data.piece?.owner].includes(me));

// A bonus can hire too, for nothing, or sign a contract.
const isAction = ({ data }) => ACTIONS.has(data.type) && !(data.type === "assistants_hired" && !data.price);

/** The latest location action of a rival, and the money that bonuses have paid that rival. */
export function rivalNews(events, me) {
  const last = events.findLast((event) => isAction(event) && event.data.seat !== me);
  if (!last) return [];
  const theirs = events.filter(({ data }) => data.seat === last.data.seat);
  const arrival = theirs.findLastIndex(({ data, version }) => ARRIVALS.has(data.type) && version < last.version);
  const action = theirs.slice(arrival + 1).find((event) => isAction(event) && event.data.type !== "contract_signed") ?? last;
  return theirs.filter((event) => event === action || (event.data.income === "money" && event.data.amount > 0));
}
