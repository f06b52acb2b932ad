// The events that a player must not miss: their own, and a rival's that touch their pieces.

const ROUTINE = new Set(["gallerist_turn_began", "goals_dealt", "goals_revealed"]);
const SCORINGS = new Set(["intermediate_scored", "gallerist_step_scored"]);
const ARRIVALS = new Set(["location_visited", "kick_out_paid"]);
const ACTIONS = new Set([
  "artist_discovered", "work_bought", "work_sold", "contract_signed", "artist_promoted", "assistants_hired",
  "reputation_claimed", "market_bid_made", "action_skipped",
]);

export const actor = ({ seat, owner }) => seat ?? owner;

/** A scoring that pays me while the game goes on. At its end, the score sheet tells. */
const paysMe = ({ type, money, influence }, me) => SCORINGS.has(type) && Boolean(money[me] || influence[me]);

export function news(events, me) {
  const goesOn = events.at(-1)?.data.type !== "game_finished";
  return events.filter(({ data }) => (goesOn && paysMe(data, me)) ||
    (!ROUTINE.has(data.type) && [actor(data), data.rival, data.kicked?.owner, data.piece?.owner].includes(me)));
}

// A bonus can hire too, for nothing, or sign a contract.
const isAction = ({ data }) => ACTIONS.has(data.type) && !(data.type === "assistants_hired" && !data.price);

/** A visit's location action, and the money that bonuses have paid. A bonus may sign a contract first. */
function summary(visit) {
  const actions = visit.filter(isAction);
  const action = actions.find(({ data }) => data.type !== "contract_signed") ?? actions.at(-1);
  return visit.filter((event) => event === action || (event.data.income === "money" && event.data.amount > 0));
}

/** A line for each of the latest rival's last two location actions, since one may be a kicked-out action. */
export function rivalNews(events, me) {
  const last = events.findLast((event) => isAction(event) && event.data.seat !== me);
  if (!last) return [];
  const visits = [[]];
  for (const event of events.filter(({ data }) => data.seat === last.data.seat)) {
    if (ARRIVALS.has(event.data.type)) visits.push([]);
    visits.at(-1).push(event);
  }
  return visits.filter((visit) => visit.some(isAction)).slice(-2).map(summary);
}
