// What previews tell of an offer: its effect on money, influence and fame, or that it is a waste.

import { aside, h } from "../../lib/dom.js";
import { artistName } from "./words.js";

export const EXECUTIVE = new Set(["use_ticket", "use_contract"]);
// Offers whose worth is hard to see, or that often draw. Each costs a request.
const WEIGHED = new Set([
  "discover_artist", "buy_work", "sell_work", "sign_contract", "refresh_contracts", "promote_artist",
  "hire_assistants", "take_reputation", "bid_at_market", "use_contract", "pay_price", "boost_fame",
  "favour_artist", "place_tile",
]);

const mayWaste = ({ type }) => type === "visit_location";

/** A visit draws nothing itself, so it is blind only if the turn runs on past it. */
function waste({ blind, events, view }) {
  if (blind || events.some(({ data }) => data.type === "action_skipped")) return "Nothing to do there: your turn ends";
  const idle = ({ command }) => command.type === "skip_action" || EXECUTIVE.has(command.type);
  return view.decision?.offers.every(idle) && "Nothing to do there but an executive action";
}

export const drafts = {
  endsTurn: (events) => events.some(({ data }) => data.type === "gallerist_turn_began"),
  // An outcome counts the rest of its action: paid in money where that will do, with no boost.
  unsettled: ({ decision }) => ["payment", "boost", "ticket"].includes(decision?.kind),
  mayWaste,
  waste,
};

function changes(before, after, me, command) {
  const fames = before.artists.map(({ id, fame }, index) =>
    [id === command.artist ? "Fame" : `Fame of ${artistName(before, id)}`, fame, after.artists[index].fame]);
  const [was, is] = [before.players[me], after.players[me]];
  return [["Money", was.money, is.money], ["Influence", was.influence, is.influence], ...fames]
    .filter(([, from, to]) => from !== to)
    .map(([name, from, to]) => `${name} ${from}\u00a0→\u00a0${to}`)
    .join(", ");
}

const line = (words, caution) =>
  words && [aside(". "), h("small.outcome", { class: caution && "caution" }, words)];

// What a blind step shows, by its command or by a chore that the view has pending.
const REVEALS = {
  refresh_contracts: "Deals new contracts",
  sign_contract: "Deals a new contract",
  refill_pile: "Deals a new contract",
  buy_work: "Reveals the next work",
  reveal_work: "Reveals the next work",
};

/** In the final round the cause may as well be the rivals' cards. */
function revealed({ pending, round, final_round: last }, { type }) {
  const cause = [type, ...pending.map(({ kind }) => kind)].find((one) => one in REVEALS);
  return cause && round !== last ? REVEALS[cause] : "Shows what is hidden";
}

export function outcome(scene, { command }) {
  const preview = (mayWaste(command) || WEIGHED.has(command.type)) && scene.outcome?.(command);
  if (!preview) return null;
  if (mayWaste(command)) return line(waste(preview), true);
  if (preview.blind) return line(`${revealed(scene.state, command)}: cannot be taken back`, true);
  return line(changes(scene.state, preview.view.state, scene.me, command));
}
