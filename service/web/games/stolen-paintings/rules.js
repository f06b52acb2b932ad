// The rules in words: in short, and in full.

import { span } from "./words.js";

const STUDIES = {
  together: "Everyone studies a wall of 24 paintings, until the hourglass runs out or every detective is ready.",
  own_time: "Each detective gets one look at a wall of 24 paintings, whenever they like, until their own hourglass runs out or they are ready.",
};
const ROWS = {
  replacements: "The thief lines up 8 paintings with all the new ones among them. Each detective secretly marks 1 to 3 that were not on the wall.",
  stolen: "The thief lines up 8 paintings: the stolen ones, among others that nobody has seen. Each detective secretly marks 1 to 3 that were on the wall.",
};
const WRONG_MARKS = {
  standard: "A wrong mark costs nothing.",
  strict: "Each wrong mark costs a point, and loses those 3.",
};

export const howToPlay = ({ lineup = "replacements", scoring = "standard", study = "together" }) => [
  ["The aim", "Score the most points. Each player is the thief for one round, and a detective in the others."],
  ["The exhibition", STUDIES[study]],
  ["The theft", "The detectives close their eyes. The thief takes 1 to 3 paintings, and new ones hang in their places."],
  ["The row", ROWS[lineup]],
  ["Points", `One, two or three right marks earn 1, 3 or 6 points, and finding them all earns 3 more. ${WRONG_MARKS[scoring]} The thief gets a point for each painting that nobody found.`],
];

export function rules({ lineup = "replacements", scoring = "standard", study = "together", hourglass_seconds = 45 }) {
  const [stolen, strict, time] = [lineup === "stolen", scoring === "strict", span(hourglass_seconds)];
  return [
    ["Rounds and roles", "There is one round for each player. A lot picks the first thief, and the role then passes to the next seat. Everyone else is a detective."],
    ["Studying", study === "own_time"
      ? `Each detective turns their own hourglass of ${time}, and sees the 24 paintings until it runs out or they are ready. There is no second look.`
      : `All see the same 24 paintings, until every detective is ready or the hourglass of ${time} runs out.`],
    ["Stealing", "From now until the reveal, only the thief sees the wall. The thief takes 1, 2 or 3 paintings, and as many new ones come from the deck. The detectives are not told how many."],
    ["Lining up", `The thief orders a row of 8, numbered from 1. ${stolen
      ? "It holds the stolen paintings, and unseen ones from the deck. The right numbers are those of the stolen ones."
      : "It holds every new painting, and the thief’s choice of those still on the wall. The right numbers are those of the new ones."}`],
    ["Marking", "All detectives mark 1 to 3 numbers at once and in secret. Marks are final."],
    ["The reveal", `The theft and all marks are shown, and the round is scored. The next begins when all are ready, or after ${time}.`],
    ["A detective’s points", `One right mark earns 1, two earn 3, and three earn 6. ${strict
      ? "Marking every right number and no other earns 3 more. Each wrong mark takes 1 away, and a score can fall below 0."
      : "Marking every right number earns 3 more, whatever else you marked."}`],
    ["The thief’s points", "The thief earns 1 for each right number that no detective marked."],
    ["An example", `The right numbers are 2 and 7. Marking 2 and 7 earns 6; marking 2, 5 and 7 earns ${strict ? 2 : 6}; marking only 2 earns 1. If nobody marks 7, the thief earns 1.`],
    ["Who wins", "The highest total wins. Of tied players, the one who earned most as thief wins, and if they are level there too, they share the win."],
  ];
}
