// The events that a player must not miss: what they gain, pay and lose.

import { byCommit, MOST_LINES } from "../../parts/news.js";

const ROUTINE = new Set(["turn_began", "die_rolled_for_start"]);
const BIDDING = new Set(["bid_placed", "auction_left"]);
const HAMMER = new Set(["auction_won", "auction_failed"]);
const OUTCOMES = new Set([...HAMMER, "painting_bought", "painting_inherited", "painting_sold", "cash_collected"]);

/** A private auction's painting is picked by its first bidder. */
export const actor = ({ seat, bidders }) => seat ?? bidders?.[0];

/** How a rival's turn went, if mine has just begun. */
function turnBefore(events, me) {
  const { type, seat } = events.at(-1)?.data ?? {};
  const roll = events.findLast(({ data }) => data.type === "die_rolled");
  if (type !== "turn_began" || seat !== me || !roll || roll.data.seat === me) return null;
  return events.findLast(({ version, data }) => version > roll.version && OUTCOMES.has(data.type)) ?? roll;
}

/** `events` begin with the player's last move. A rival's turn is told only where there is room. */
export function news(events, me) {
  const [mine, rivals] = [ownNews(events, me), turnBefore(events, me)];
  return byCommit(mine).length < MOST_LINES ? events.filter((event) => event === rivals || mine.includes(event)) : mine;
}

function ownNews(events, me) {
  // Whoever bids, passes or brings about an auction hears how it ends, even if too poor to be asked.
  const involved = events.slice(0, 2).some(({ data }) => BIDDING.has(data.type) || data.type === "auction_opened");
  const hammer = involved ? events.find(({ data }) => HAMMER.has(data.type)) : null;
  // So does whoever has left the bidding to a limit.
  const ordered = events.findLast(({ by, data }) => by === "order" && data.seat === me && BIDDING.has(data.type));
  const ofOrder = ordered && events.find(({ version, data }) => version > ordered.version && HAMMER.has(data.type));
  return events.filter((event, index) => {
    const { type, seat, seller } = event.data;
    if (event === ofOrder) return true;
    if (index === 0 && type === "auction_opened") return !hammer;
    if (!BIDDING.has(type)) return event === hammer || ([seat, seller].includes(me) && !ROUTINE.has(type));
    if (index === 0) return !hammer;
    return seat === me && involved && (!hammer || event.version < hammer.version);
  });
}
