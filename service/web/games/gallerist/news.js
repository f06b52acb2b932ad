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

/** What a rival did on arriving: the first action, though a bonus may have signed a contract before it. */
function actionAfter(arrival, theirs) {
  const later = theirs.slice(theirs.indexOf(arrival) + 1);
  const next = later.findIndex(({ data }) => ARRIVALS.has(data.type));
  const actions = later.slice(0, next < 0 ? undefined : next).filter(isAction);
  return actions.find(({ data }) => data.type !== "contract_signed") ?? actions.at(-1);
}

/** The latest rival's location actions, a kicked-out one too, and the money that bonuses have paid them. */
export function rivalNews(events, me) {
  const last = events.findLast((event) => isAction(event) && event.data.seat !== me);
  if (!last) return [];
  const theirs = events.filter(({ data }) => data.seat === last.data.seat);
  const found = theirs.filter(({ data }) => ARRIVALS.has(data.type)).flatMap((one) => actionAfter(one, theirs) ?? []);
  const actions = found.length ? found.slice(-2) : [last];
  return theirs.filter((event) => actions.includes(event) || (event.data.income === "money" && event.data.amount > 0));
}
