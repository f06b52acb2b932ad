// The rules in words: in short, and in full.

import { SPACES, spaceWords } from "./spaces.js";

const EDITIONS = {
  standard: {
    cash: "$1.5M",
    cards: "A painting with no card is unvalued, and worth nothing until it gets one.",
    bank: "Buy from Bank sells the next painting for $1M, with no value card.",
    collect: "for an unvalued painting of yours",
    end: "The game closes soon after the last painting leaves the bank",
  },
  "high-stakes": {
    cash: "$15M",
    cards: "A painting’s cards add up, but one forgery spoils them all.",
    bank: "Buy from Bank sells the next painting with a value card, for the $2.5M to $4M that its space shows.",
    collect: "for any painting of yours, while the bank has cards to spare",
    end: "The game closes with the turn in which the last painting leaves the bank",
  },
};

export function howToPlay({ edition = "standard" }) {
  const { cash, cards, bank, collect, end } = EDITIONS[edition];
  return [
    ["The aim", `End with the largest fortune: your cash, plus the values of your paintings. You begin with ${cash} and one painting.`],
    ["Values", `A value card is worth up to $10M, or shows its painting to be a forgery. Only the owner sees it. ${cards}`],
    ["Your turn", "Roll, move round the ring, and do what the space says."],
    ["Auctions", "The bank auctions its next painting, with a value card. In a Private Auction the next player picks one of yours to go under the hammer. Bids open at $1M and rise by $0.5M; a pass is final."],
    ["Buying", `${bank} Inherit gives it away, with a card. Buy from Player lets you take anyone’s painting, value unseen, for $3.5M.`],
    ["Selling", "Sell to Bank pays a painting’s true value. A Forced Sale pays $3.5M whatever it is worth: a fine place for a forgery."],
    ["Collect", `Take $3M, or draw a value card ${collect}.`],
    ["The end", `${end}, and all values are shown.`],
  ];
}

const MIX = "two forgeries, and in millions 1, 1.5, 2, 2, 2.5, 2.5, 3, 3, 3.5, 3.5, 4, 4, 4.5, 5, 5, 5, 5.5, 6, 6.5, 7, 7.5 and 10";
const MORE = "two forgeries, 1, 1, 1.5, 1.5, 2, 2, 2.5, 2.5, 3, 3, 3.5, 4, 4.5, 5, 6 and 7";

export function rules({ edition = "standard", overbid = "penalty" }) {
  const standard = edition === "standard";
  const { cash, cards } = EDITIONS[edition];
  const sums = { buy_from_bank: standard ? "$1M" : "the $2.5M to $4M that the space shows", collect: "$3M",
    buy_from_player: "$3.5M", forced_sale: "$3.5M" };
  return [
    ["The start", `There are 24 paintings. Each player gets ${cash} and one painting with a value card. The bank holds the rest, and shows its next. The highest roll starts, and turns follow the seats.`],
    ["The value cards", `Everyone knows the mix: ${MIX}.${standard ? "" : ` High stakes adds ${MORE}.`} ${cards} A card stays with its painting.`],
    ["A turn", "Roll one die, move that many of the 30 spaces clockwise, and act on the space. No roll earns another. If the space has nothing to act on, your turn ends. If it leaves you no choice, it is done for you."],
    ...Object.entries(SPACES).map(([kind, name]) => [name, spaceWords(kind, edition, sums[kind])]),
    ["Bidding", "Bidding goes round from the player on turn, or in a Private Auction from the next. Bids start at $1M and rise by $0.5M or more, in whole half-millions. You are out once you pass, or cannot afford the next bid. The last one in pays their bid. With no bid, an owner keeps the painting, and the bank’s leaves the game."],
    ["Bids beyond your cash", overbid === "penalty"
      ? "Such a bid is void, puts you out of the auction, and costs $1M or your next turn. This page never lets you make one."
      : "Such a bid is refused."],
    ["Deals and secrets", "There are no loans, gifts or side deals, but you may bluff in the talk. Cash is public, and only the faces of value cards are secret. What the bank buys leaves the game with its card."],
    ["When it ends", standard
      ? "Once the bank has no painting left, the game ends with the first turn after which every owned painting has a card, or after three more turns each at the latest."
      : "The turn in which the bank parts with its last painting is the last."],
    ["Who wins", "All cards are shown. Your fortune is your cash plus the values of your paintings. The largest wins, and equal fortunes share the win."],
  ];
}
