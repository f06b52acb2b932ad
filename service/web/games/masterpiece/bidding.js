// What a bidder needs, above the controls: who leads, what the lot may be worth, and who can outbid.

import { aside, h } from "../../lib/dom.js";
import { fromMySeat, namedDisc } from "../../parts/seats.js";
import { aboutPainting, appraisal } from "./appraisal.js";
import { millions } from "./money.js";

function wallet({ view, state, me }, seat) {
  const { bidders, seller } = state.auction;
  const out = !bidders.includes(seat) && (seat === seller ? "sells" : "out");
  return h("li.seat-label", { class: [out && "out", seat === me && "own"] },
    seat === me ? h("span", "You") : namedDisc(view.seats, seat),
    out && h("i", out), h("b", aside("has "), millions(state.players[seat].cash)));
}

export function bidding(scene) {
  const { high_bidder, high_bid, lowest_bid, painting } = scene.state.auction;
  return h("div.bidding",
    h("p.leader.seat-label", high_bidder === null
      ? h("span", "No bid yet. It opens at ", h("b", millions(lowest_bid)))
      : [namedDisc(scene.view.seats, high_bidder), h("span", " leads with ", h("b", millions(high_bid)))]),
    h("p.likely", { "data-explain": aboutPainting(scene, painting) }, appraisal(scene, painting).head),
    h("div.wallets", { "data-explain": "Cash: Nobody can bid more than they have. Whoever passes is out of this auction." },
      h("span.eyebrow", "Cash"),
      h("ul", { "aria-label": "Cash" }, fromMySeat(scene).map((seat) => wallet(scene, seat)))));
}
