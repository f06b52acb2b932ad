// Each seat's wall of paintings, and those that have left the game.

import { aside, h } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { lookCloser, picture } from "../../parts/pictures.js";
import { fromMySeat, seatLabel } from "../../parts/seats.js";
import { millions, worth } from "./money.js";

/** A painting that opens large, with any offer that names it. */
export function hung(scene, painting, travels = true) {
  const offer = scene.decision?.offers.find(({ command }) => command.painting === painting.id);
  const choose = async () => {
    const taken = await lookCloser(scene.state.deck, painting, (close) =>
      offer && h("button.primary", { "data-once": true, onclick: () => close(true) }, offer.label));
    if (taken) scene.send(offer.command);
  };
  return h("button.hung", { onclick: choose, class: offer && "offered", title: painting.title,
    "data-piece": travels && `painting-${painting.id}` },
    picture(scene.state.deck, painting), offer && aside(offer.label));
}

function wall(scene, paintings) {
  return h("ul.wall", paintings.map((painting) =>
    h("li", { key: painting.id, "data-painting": painting.id },
      hung(scene, painting, painting.id !== scene.state.auction?.painting.id), // A lot travels to the easel.
      h("span.worth", { class: painting.value === null && "hidden", "data-watch": `worth-${painting.id}` },
        worth(painting) === "?"
          ? [h("span", { "aria-hidden": true }, "?"), aside("Value unknown")] : worth(painting)))));
}

function collection(scene, seat) {
  const { cash, paintings, forfeits } = scene.state.players[seat];
  const known = paintings.every((painting) => painting.value !== null);
  const fortune = paintings.reduce((sum, painting) => sum + painting.value, cash);
  return h("li.collection", { key: seat, class: seat === scene.me && "own", "data-seat": seat },
    h("div.owner",
      h("h3", seatLabel(scene, seat)),
      forfeits > 0 && h("span.tag", `Misses ${counted(forfeits, "turn")}`),
      h("p.purse", h("span", "Cash ", h("b", { "data-watch": `cash-${seat}` }, millions(cash))),
        known && paintings.length > 0 && h("span", "Fortune ", h("b", { "data-watch": `fortune-${seat}` }, millions(fortune))))),
    paintings.length ? wall(scene, paintings) : h("p.bare", "An empty wall"));
}

export function collections(scene) {
  const { gone, value_cards, undrawn } = scene.state;
  const cards = (values) => values.map((value) => (value ? millions(value) : "forgery")).join(", ");
  return [
    h("h2.unseen", "Collections"),
    h("ul.collections", fromMySeat(scene).map((seat) => collection(scene, seat))),
    h("details.archive",
      h("summary", `The value cards, and ${counted(gone.length, "painting")} out of the game`),
      h("p", `The whole mix: ${cards(value_cards)}.`),
      undrawn?.length > 0 && h("p", `Not drawn: ${cards(undrawn)}.`),
      wall(scene, gone)),
  ];
}
