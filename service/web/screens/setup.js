// The form for a new table. A game's own options come from its JSON Schema.

import { acquaintances, playerPath } from "../lib/account.js";
import { get } from "../lib/api.js";
import { botLabel, botsOnOffer } from "../lib/bots.js";
import { h, times } from "../lib/dom.js";
import { isFriend, openTable } from "../lib/create-table.js";
import { changing, oneAtATime, submitting } from "../lib/page.js";
import { account } from "../lib/storage.js";
import { counted, duration, figure, listed as inWords, spoken } from "../lib/words.js";
import { briefed } from "../parts/briefing.js";
import { masthead, nameField, select, sheet, sitterFields } from "../parts/frame.js";
import { rulesButton } from "../parts/rules.js";
import { troubleScreen } from "./plain.js";
import { askToSignUp } from "./sign-up.js";

const spans = (...seconds) => seconds.map((span) => [span, duration(span)]);
const CLOCKS = [[null, "No clock"], ...spans(15, 30, 60, 120, 300, 3600, 86_400, 259_200)];
const FILLS = [[null, "When I say so"], ...spans(60, 300, 3600, 86_400).map(
  ([span, words]) => [span, `After ${words}`])];
const TAKEOVERS = spans(60, 300, 3600, 86_400, 259_200).map(([span, words]) => [span, `After ${words}`]);
const LEAST_RATED_SECONDS = 30;
const BOT_CLOCKS = spans(10, 30, 60, 300);
const TIMEOUTS = [["ai_move", "AI moves once"], ["ai_takeover", "AI takes over"]];

export const usualSettings = (game) => ({
  game: game.id,
  options: {},
  decision_seconds: null,
  on_timeout: "ai_move",
  fill_after_seconds: null,
  ai_delay_seconds: game.aiDelay,
  listed: false,
  hints: true,
  takeover_seconds: null,
  trust_host: false,
  rated: false,
  fill_bot: null,
  bot_seconds: BOT_CLOCKS[0][0],
});

export function usualSitters(game) {
  const count = Math.min(game.max_seats, Math.max(game.min_seats, game.usualSeats));
  return times(count, (seat) => (seat ? "normal" : "me"));
}

/** [name, schema] of each option that makes a difference in a browser. */
export const offeredOptions = (game) =>
  Object.entries(game.options.properties ?? {}).filter(([name]) => !game.hiddenOptions?.includes(name));

function optionInput(name, schema, options, decks, suited) {
  const value = options[name] ?? suited?.options[name] ?? schema.default;
  const set = (next) => (options[name] = next);
  const props = { "aria-describedby": `about-${name}` };
  if (name === "deck") {
    const choices = decks.map(({ id, size }) => [id, `${spoken(id)} (${counted(size, "picture")})`]);
    return select(choices, value, set, props);
  }
  if (schema.enum) return select(schema.enum.map((one) => [one, spoken(one)]), value, set, props);
  if (schema.type === "boolean") return select([[true, "Yes"], [false, "No"]], value, set, props);
  if (schema.type !== "number" && schema.type !== "integer") {
    return h("input", { ...props, value: value ?? "", oninput: (event) => set(event.target.value) });
  }
  return h("input", {
    ...props, type: "number", required: true, value: schema.default,
    min: schema.minimum, max: schema.maximum, step: schema.type === "integer" ? 1 : "any",
    oninput: (event) => set(event.target.valueAsNumber),
  });
}

const bounds = ({ minimum, maximum }) =>
  minimum !== undefined && maximum !== undefined && ` From ${figure(minimum)} to ${figure(maximum)}.`;

function optionFields(game, options, allDecks, suited) {
  const decks = allDecks.filter(({ size }) => size >= game.min_paintings);
  return offeredOptions(game).map(([name, schema]) => h("div",
    h("label.field", schema.title ?? spoken(name), optionInput(name, schema, options, decks, suited)),
    h("p.help", { id: `about-${name}` }, schema.description, bounds(schema))));
}

/** Choices for a seat: the player that the link names, and those whom I have played with. */
async function invitations(wanted, signal) {
  if (!account()) return [];
  const optional = (error) => {
    if (error.passing) throw error;
    return [];
  };
  const named = wanted && wanted !== account().id ? await get(playerPath(wanted), { signal }).catch(optional) : [];
  const known = await acquaintances(signal).catch(optional);
  return [named, known.filter(({ id }) => id !== wanted)].flat().map(({ id, name }) => [{ player: id }, `Invite ${name}`]);
}

/** `bots` are the profiles of those that may get a seat. */
function botCaution(bots) {
  const away = bots.filter(({ online }) => !online).map(({ name }) => name);
  return bots.length > 0 && h("p.caution.bot-caution", { role: "status" },
    "A bot is somebody else’s program, and its owner will see the secrets of the seat that it plays. ",
    "Normal AI makes any move that it misses.", away.length > 0 && ` Not online just now: ${inWords(away)}.`);
}

export async function setupScreen({ games, id, query, signal }) {
  const game = games.all.find((one) => one.id === id);
  if (!game) return troubleScreen("This service has no such game.");
  const [{ decks }, invitable, bots] = await Promise.all([
    get("/v1/decks", { signal }), invitations(query.get("invite"), signal), botsOnOffer(game.id, query.get("bot"), signal)]);
  const botChoices = bots.map((bot) => [{ bot: bot.id }, botLabel(bot, game.id)]);
  const settings = { ...usualSettings(game), rated: query.has("rated") };
  const sitters = usualSitters(game);
  const [invited] = invitable.find(([{ player }]) => player === query.get("invite")) ?? [];
  if (invited) sitters[1] = invited;
  const [challenged] = botChoices.find(([{ bot }]) => bot === query.get("bot")) ?? [];
  if (challenged) sitters.splice(1, Infinity, challenged, ...times(Math.max(0, game.min_seats - 2), () => "normal"));
  const isSeated = ({ id }) => sitters.some((who) => who.bot === id);
  const fillBots = () => (sitters.some(isFriend) && !settings.rated ? bots.filter((bot) => !isSeated(bot)) : []);
  const fillBot = () => fillBots().find(({ id }) => id === settings.fill_bot);
  const counts = times(game.max_seats - game.min_seats + 1, (more) => game.min_seats + more);
  const paces = [[0, "At once"], [game.aiDelay, "Easy to follow"], [game.aiDelay * 2.5, "Slowly"]];
  // What suits the clock holds only where the player has made no choice.
  const options = () => ({ ...game.suitedTo(settings)?.options, ...settings.options });
  const create = oneAtATime(async () => {
    const { rated, listed, hints, trust_host, takeover_seconds } = settings;
    if (rated && !account() && !(await askToSignUp("A rating belongs to a player."))) return;
    if (sitters.includes("me") && !(await briefed(game, options()))) return;
    const friends = sitters.some(isFriend);
    await openTable({
      ...settings,
      options: options(),
      listed: listed && sitters.includes("friend"),
      hints: hints && !rated,
      trust_host: trust_host && friends && !rated,
      takeover_seconds: friends ? takeover_seconds : null,
      fill_bot: fillBot()?.id ?? null,
    }, sitters);
  });

  const resize = (count) => {
    const mine = sitters.indexOf("me");
    sitters.splice(0, Infinity, ...times(count, (seat) => sitters[seat] ?? "normal"));
    // My seat moves up, in place of an AI rather than of a friend.
    if (mine >= count) sitters.splice(sitters.findLastIndex((who) => !isFriend(who)), 1, "me");
  };
  const term = (label, name, choices) =>
    h("label.field", label, select(choices, settings[name], (value) => (settings[name] = value)));
  const flag = (label, name) => h("label.check", h("input", {
    type: "checkbox", checked: settings[name],
    onchange: changing((event) => (settings[name] = event.target.checked)),
  }), label);

  function draw() {
    const friends = sitters.some(isFriend);
    const { rated } = settings;
    const clocks = CLOCKS.filter(([span]) => !rated || !span || span >= LEAST_RATED_SECONDS);
    if (!clocks.some(([span]) => span === settings.decision_seconds)) settings.decision_seconds = LEAST_RATED_SECONDS;
    const suited = game.suitedTo(settings);
    const chosenBots = bots.filter((bot) => isSeated(bot) || bot === fillBot());
    const followed = suited && Object.entries(suited.options).every(([name, value]) => options()[name] === value);
    return [masthead(null, rulesButton(game, options())), sheet(
      h("p.eyebrow", "A new table"),
      h("h1", game.name),
      h("form.setup", { onsubmit: submitting(create) },
        h("fieldset", h("legend", "Players"),
          h("div.fields", nameField(), h("label.field", "Seats",
            select(counts.map((count) => [count, count]), sitters.length, resize))),
          sitterFields(sitters, (seat) => `Seat ${seat + 1}`, [...invitable, ...botChoices]),
          fillBots().length > 0 && h("div.fields.roomy", h("label.field", "Fill-in for an empty or absent seat", select(
            [[null, "Built-in AI"], ...fillBots().map((bot) => [bot.id, botLabel(bot, game.id)])],
            fillBot()?.id ?? null, (id) => (settings.fill_bot = id)))),
          botCaution(chosenBots),
          h("p.help", "Give a seat to “A friend” and you get a link to send.",
            invitable.length > 0 && " Someone whom you invite finds the seat in their lobby."),
          flag("Rated: it counts for the leaderboard", "rated"),
          rated && h("p.help", "Guests cannot sit, there are no hints, and stopping the game alone counts as losing it."),
          !sitters.includes("me") && h("p.caution", { role: "status" }, "No seat is yours, so you will only watch.")),
        h("fieldset", h("legend", "Rules"),
          h("div.fields.roomy", optionFields(game, settings.options, decks, suited))),
        h("fieldset", h("legend", "Pace"),
          h("div.fields.roomy",
            term("Time for each move", "decision_seconds", clocks),
            settings.decision_seconds && term("When time runs out", "on_timeout", TIMEOUTS),
            term("AI moves", "ai_delay_seconds", paces),
            chosenBots.length > 0 && term("A bot’s time for each move", "bot_seconds", BOT_CLOCKS),
            friends && term("AI takes free seats", "fill_after_seconds", FILLS),
            friends && term("Others may hand an absent seat to AI", "takeover_seconds",
              [[null, settings.decision_seconds ? "Once its clock runs out" : "Never"], ...TAKEOVERS])),
          followed && h("p.help", { role: "status" }, suited.reason),
          !rated && flag("Allow hints", "hints"),
          friends && !rated && flag("Let me, as host, replace a friend’s lost link", "trust_host"),
          sitters.includes("friend") && flag("List the table in the lobby, for anyone to join", "listed")),
        h("div.buttons", h("button.primary", { "data-once": true },
          friends ? "Open the table" : "Start the game"))))];
  }

  return { title: () => `New table of ${game.name}`, draw };
}
