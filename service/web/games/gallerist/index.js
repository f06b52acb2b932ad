import { h } from "../../lib/dom.js";
import { artwork } from "./art.js";
import { artistsColony } from "./colony.js";
import { galleries } from "./galleries.js";
import { key } from "./key.js";
import { market, mediaCenter, salesOffice } from "./locations.js";
import { panesIn, signposts } from "./panes.js";
import { soloRanks } from "./ranks.js";
import { chooser, dismissChooser, spotsIn } from "./spots.js";
import { calendar, influenceTrack, purses, square } from "./town.js";
import { FORMS } from "./words.js";

export { controls, decline } from "./controls.js";
export { guide } from "./guide.js";
export { actor, news, rivalNews } from "./news.js";
export { staging } from "./staging.js";
export { drafts } from "./outcomes.js";
export { subject } from "./panes.js";
export { ending } from "./ranks.js";
export { rules } from "./rules.js";

export const tagline = "Discover artists, make them famous, draw a crowd and sell at the top. A long, deep game.";
export const marked = "A deal or milestone, in its player’s colour";
export const usualSeats = 2;
export const aiDelay = 0.6;

const ROUND_LIMIT = 100; // The default, which no real game reaches.

const limitWords = (limit) => (limit < ROUND_LIMIT ? ` At this table, round ${limit + 1} is the last at the latest.` : "");

export const howToPlay = ({ round_limit: limit }) => [
  ["The aim", "End with the most money. Buy works while their artists are unknown, raise the artists’ fame, and sell or keep the works at their new value."],
  ["Your turn", "Move to another location and take one of its two actions. Before or after, you may take one executive action: spend tickets to move visitors, or put an assistant on a contract for its bonus."],
  ["The locations", "At the Artists Colony, discover an artist or buy a work for its artist’s fame. At the Sales Office, sign a contract or sell a work that matches one. At the Media Center, promote an artist or hire assistants. At the International Market, send an assistant for a reputation tile or to bid."],
  ["Kicking out", "Move onto a rival’s pawn or assistant and it gets an extra action after your turn. So leave assistants behind where others will want to go. An assistant that comes home to four full desks is lost for good."],
  ["Visitors", "A ticket moves a visitor with its letter one step: from a rival’s lobby to the plaza, to your lobby, to your gallery. In your gallery, Investors (I) raise money bonuses, VIPs (V) influence bonuses, and Collectors (C) both and fame too. Those in your lobby open the market’s columns."],
  ["Influence", "It pays for promotion, and can be spent as money or as extra fame. What is left pays out at the end."],
  ["The end", `Once two of these hold, the round is finished and one more is played: no tickets are left, two artists have reached fame 19, the bag is empty. Market majorities, tiles, works on show, the auction and your two secret cards then pay.${limitWords(limit)}`],
  ["Playing alone", "A dummy, Lacerda, goes round the locations, takes cells at the market and discards tickets. The game also ends when no tickets are left, and you win by earning a rank. The board shows what each rank needs, and how near you are."],
  ["The signs", key],
];

export const cover = () =>
  h("div.hanging", Object.keys(FORMS).map((form) => artwork({ id: `${form}-w5`, form })));

export function board(given) {
  const scene = { ...given, ...spotsIn(given), ...panesIn(given) };
  return h("div.tableau", { "data-pane": scene.pane, onpointerdown: dismissChooser(scene) },
    signposts(scene),
    calendar(scene),
    purses(scene),
    h("div.town",
      h("div.side", artistsColony(scene), h("div.pair", salesOffice(scene), mediaCenter(scene))),
      h("div.side", market(scene), square(scene))),
    galleries(scene).toSpliced(scene.me === null ? 0 : 1, 0, influenceTrack(scene), soloRanks(scene)),
    chooser(scene));
}
