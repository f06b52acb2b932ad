// Each seat's wall of paintings, and those that have left the game.

import { aside, h } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { lookCloser, picture } from "../../parts/pictures.js";
import { fromMySeat, seatLabel } from "../../parts/seats.js";
import { aboutPainting, appraisal, appraisalCard } from "./appraisal.js";
import { millions, worth } from "./money.js";

/** A painting that opens large, with any offer that names it. */
export function hung(scene, painting, travels = true) {
  const offer = scene.decision?.offers.find(({ command }) => command.painting === painting.id);
  const choose = async () => {
    const taken = await lookCloser(scene.state.deck, painting, (close) => [
      appraisalCard(scene, painting),
      offer && h("button.primary", { "data-once": true, onclick: () => close(true) }, offer.label),
    ]);
    if (taken) scene.send(offer.command);
  };
  return h("button.hung", { onclick: choose, class: offer && "offered", "data-explain": aboutPainting(scene, painting),
    "data-piece": travels && `painting-${painting.id}` },
    picture(scene.state.deck, painting), offer && aside(offer.label));
}

function sign(scene, painting) {
  if (worth(painting) !== "?") return worth(painting);
  return appraisal(scene, painting).sign ?? [h("span", { "aria-hidden": true }, "?"), aside("Value unknown")];
}

function wall(scene, paintings) {
  return h("ul.wall", paintings.map((painting) =>
    h("li", { key: painting.id, "data-painting": painting.id },
      hung(scene, painting, painting.id !== scene.state.auction?.painting.id), // A lot travels to the easel.
      h("span.worth", { class: painting.value === null && "hidden", "data-watch": `worth-${painting.id}`,
        "data-explain": aboutPainting(scene, painting) },
        sign(scene, painting)))));
}

function collection(scene, seat) {
  const { cash, paintings, forfeits } = scene.state.players[seat];
  const known = paintings.every((painting) => painting.value !== null);
  const fortune = paintings.reduce((sum, painting) => sum + painting.value, cash);
  return h("li.collection", { key: seat, class: seat === scene.me && "own", "data-seat": seat },
    h("div.owner",
      h("h3", seatLabel(scene, seat)),
      forfeits > 0 && h("span.tag", { "data-explain": "Missed turns: The penalty for a bid beyond one’s cash." },
        `Misses ${counted(forfeits, "turn")}`),
      h("p.purse", { "data-explain": "Cash and fortune: Everyone sees cash. A fortune adds the values of the paintings, and shows only if you know them all. The largest wins." },
        h("span", "Cash ", h("b", { "data-watch": `cash-${seat}` }, millions(cash))),
        known && paintings.length > 0 && h("span", "Fortune ", h("b", { "data-watch": `fortune-${seat}` }, millions(fortune))))),
    paintings.length ? wall(scene, paintings) : h("p.bare", "An empty wall"));
}

export function collections(scene) {
  const { gone } = scene.state;
  return [
    h("h2.unseen", "Collections"),
    h("ul.collections", fromMySeat(scene).map((seat) => collection(scene, seat))),
    gone.length > 0 && h("details.archive",
      h("summary", `${counted(gone.length, "painting")} out of the game`),
      wall(scene, gone)),
  ];
}
