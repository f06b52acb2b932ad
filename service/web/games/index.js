// The games that the service hosts, each with its folder here if it has one.
// docs/browser.md lists what a folder's index.js may export.

import { get } from "../lib/api.js";
import { figure } from "../lib/words.js";
import { plainBoard } from "../parts/plain-board.js";
import { scriptOf } from "../staging/script.js";
import * as gallerist from "./gallerist/index.js";
import * as masterpiece from "./masterpiece/index.js";
import * as stolenPaintings from "./stolen-paintings/index.js";

const FOLDERS = new Map([
  ["masterpiece", masterpiece],
  ["stolen-paintings", stolenPaintings],
  ["gallerist", gallerist],
]);

const FALLBACK = {
  tagline: "",
  howToPlay: [["Your turn", "When you are asked, choose one of the offers."]],
  rules: [],
  guide: [],
  usualSeats: 2,
  aiDelay: 1,
  score: figure,
  amount: figure,
  cover: () => null,
  board: plainBoard,
  ending: () => null,
  controls: () => null,
  decline: () => null,
  subject: () => null,
  finale: null,
  marked: null,
  mayBrief: () => true,
  hintable: () => true,
  lot: () => null,
  forcedMoves: true,
  suitedTo: () => null,
  actor: ({ seat }) => seat,
  news: (events, me) => events.filter(({ data }) => data.seat === me),
  rivalNews: () => [],
};

function addStyles(id) {
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", href: `/web/games/${id}/style.css` });
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
}

const styled = Promise.all([...FOLDERS.keys()].map(addStyles));
let games = null;

/** {all, named(id)}. Each game is its entry in /v1/games with its folder's exports. */
export async function loadGames() {
  games ??= (await get("/v1/games")).games;
  await styled;
  const named = (id) => {
    const game = { ...FALLBACK, ...FOLDERS.get(id), id, name: id, ...games.find((one) => one.id === id) };
    return { ...game, staging: scriptOf(game) };
  };
  return { all: games.map((game) => named(game.id)), named };
}
