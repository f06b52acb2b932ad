// Ties offers to the board. A spot is a part of it that an offer can act on: pointing at an offer
// lights its spots, and a click on a spot makes its offer, or opens a chooser if it has several.

import { h } from "../../lib/dom.js";
import { changing, redraw } from "../../lib/page.js";
import { confirmsTurns } from "../../lib/storage.js";
import { offerButton } from "./offer-button.js";

const STANDS_IN = { plaza: "lobby", lobby: "plaza", gallery: "lobby" };

const onPlace = (command) => [`place ${command.location}`];
const onArtist = (command) => [`artist ${command.artist}`];
const onCell = (command) => [`cell ${command.cell}`];
const onContract = (command, me) => [`contract ${me} ${command.slot}`];
const onVisitor = (origin, seat, type) =>
  [origin === "plaza" || origin === "bag" ? `${origin} ${type}` : `${origin} ${seat} ${type}`];

const SPOTS = {
  choose_start: onPlace,
  visit_location: onPlace,
  discover_artist: onArtist,
  buy_work: (command) => [...onArtist(command), `stack ${command.artist.split("-")[1]}`],
  promote_artist: onArtist,
  favour_artist: onArtist,
  boost_fame: onArtist,
  sign_contract: (command, me) => [`pile ${command.pile}`, ...onContract(command, me)],
  refresh_contracts: () => ["contract deck"],
  sell_work: (command, me) => [`work ${command.work}`, ...onContract(command, me)],
  use_contract: onContract,
  flip_contract: onContract,
  hire_assistants: (command) => [`hire ${command.count}`],
  take_reputation: onCell,
  bid_at_market: onCell,
  use_ticket: (command, me) => onVisitor(STANDS_IN[command.to], command.rival ?? me, command.visitor),
  invite_visitor: (command, me) => onVisitor(command.origin, me, command.visitor),
  dismiss_visitor: (command, me) => onVisitor(command.origin, me, command.visitor),
  take_ticket: (command) => [`tickets ${command.colour}`],
  send_assistant: ({ source }, me) => [source === "office" ? `office ${me}` : `place ${source}`],
  place_tile: (command, me) => [`slot ${me} ${command.slot}`],
  take_renowned_work: (command) => [`work ${command.work}`],
};

const VERBS = {
  choose_start: "Start", visit_location: "Go", discover_artist: "Discover", buy_work: "Buy",
  promote_artist: "Promote", favour_artist: "Choose", boost_fame: "Boost", sign_contract: "Sign",
  sell_work: "Sell", use_contract: "Use", flip_contract: "Flip", send_assistant: "Send",
  take_renowned_work: "Take",
};
const GAP = 6;

export const spotsOf = ({ command }, me) => SPOTS[command.type]?.(command, me) ?? [];

function offersBySpot({ decision, me }) {
  const found = new Map();
  for (const offer of decision?.offers ?? []) {
    for (const id of spotsOf(offer, me)) found.set(id, [...(found.get(id) ?? []), offer]);
  }
  return found;
}

/** Gives `spot(id, selector, props, ...content)`, which draws a part of the board, and `choice(id)`,
 * which is what a click on it does, if anything. A spot is named by its explanation's title. */
export function spotsIn(scene) {
  const { draft, me } = scene;
  const open = offersBySpot(scene);
  const lit = draft.pointed ? spotsOf(draft.pointed, me) : [];
  const choice = (id) => open.has(id) && changing((event) => {
    const [first, ...others] = open.get(id);
    event.stopPropagation();
    // A finger cannot hover to read the price, and with no draft there is no way back.
    const asks = others.length > 0 || (!confirmsTurns() && matchMedia("(pointer: coarse)").matches);
    draft.spot = asks && draft.spot !== id ? id : null;
    if (!asks) scene.send(first.command);
  });

  function spot(id, selector, { explain, ...props }, ...content) {
    const offers = open.get(id) ?? [];
    const several = offers.length > 1;
    const verbs = [...new Set(offers.flatMap(({ command }) => VERBS[command.type] ?? []))].join(" / ");
    const shining = draft.spot === id || lit.includes(id);
    return h(selector, {
      ...props,
      class: [props.class, "spot", offers.length && "open", shining && "lit"].flat(),
      "data-spot": id,
      "data-explain": offers.length === 1 ? `${explain} → ${offers[0].label}.` : explain,
    }, content, offers.length > 0 && h("button.choose", {
      "aria-label": [explain.split(":")[0], verbs, several ? `${offers.length} offers` : offers[0].label]
        .filter(Boolean).join(". "),
      "aria-expanded": several ? draft.spot === id : null,
      "data-once": true,
      onclick: choice(id),
    }, verbs && h("span.verb", verbs)));
  }
  return { spot, choice };
}

/** Under its spot if there is room above the turn panel, else over it, and never off the screen. */
function hang(node, anchor) {
  const [frame, box] = [node.offsetParent.getBoundingClientRect(), anchor.getBoundingClientRect()];
  const panel = document.querySelector(".turn").getBoundingClientRect();
  const floor = (panel.left < box.right ? panel.top : innerHeight) - GAP;
  node.style.maxHeight = `${floor - GAP}px`;
  const { offsetWidth: width, offsetHeight: height } = node;
  const wanted = box.bottom + GAP + height <= floor ? box.bottom + GAP : box.top - GAP - height;
  const top = Math.max(GAP, Math.min(wanted, floor - height));
  const left = Math.max(0, Math.min(box.left - frame.left, frame.width - width));
  node.style.translate = `${left}px ${top - frame.top}px`;
}

/** The offers that share the chosen spot. */
export function chooser(scene) {
  const { draft } = scene;
  const offers = offersBySpot(scene).get(draft.spot);
  if (!offers) return null;
  const selector = `[data-spot="${draft.spot}"] > .choose`;
  const close = changing((event) => {
    event.stopPropagation();
    draft.spot = null;
    document.querySelector(selector).focus({ preventScroll: true });
  });
  // Once the turn panel, too, has been drawn.
  const after = (node) => queueMicrotask(() => {
    if (!node.offsetParent) return;
    if (node.offsetHeight !== node.hungAt) hang(node, document.querySelector(selector));
    if (!node.hungAt) node.focus({ preventScroll: true });
    node.hungAt = node.offsetHeight;
  });
  return h("div.chooser", { key: draft.spot, role: "group", "aria-label": "Choose one", tabindex: -1, after,
    onkeydown: (event) => event.key === "Escape" && close(event) },
  offers.map((offer) => offerButton(scene, offer)),
  h("button.link", { onclick: close }, "Cancel"));
}

/** For a press elsewhere on the board. A click handler there would stop taps from explaining. */
export const dismissChooser = ({ draft }) => ({ target }) => {
  if (!draft.spot || target.closest(".chooser, .choose, .reachable")) return;
  draft.spot = null;
  redraw();
};
