// Controls made from a decision's offers alone, so they can play any game.

import { h } from "../lib/dom.js";
import { changing } from "../lib/page.js";
import { figure } from "../lib/words.js";

/** A button that sends a command. */
export function moveButton(scene, command, content, props = {}) {
  const onclick = () => scene.send(command);
  return h("button.offer", { "data-once": true, onclick, ...props }, content);
}

export const varied = (offer, value) => ({ ...offer.command, [offer.vary.field]: value });

export function stepper({ min, max, step }, value, choose, label, format) {
  const set = (next) => choose(Math.min(max, Math.max(min, next)));
  const nudge = (by, sign, name) => h("button.square", {
    "aria-label": `${name} by ${format(step)}`,
    "aria-disabled": value + by < min || value + by > max,
    onclick: changing(() => set(value + by)),
  }, sign);
  return h("div.stepper",
    nudge(-step, "−", "Lower"),
    h("input", { type: "range", min, max, step, value, "aria-label": label,
      "aria-valuetext": format(value),
      oninput: changing((event) => set(Number(event.target.value))) }),
    nudge(step, "+", "Raise"));
}

export function numberOffer(scene, offer, format = figure) {
  const { field, min, max } = offer.vary;
  const value = scene.draft[field] ?? offer.command[field];
  return h("div.stack.tight",
    // Also with one value left, or the buttons would move up to where its own were.
    stepper(offer.vary, value, (next) => (scene.draft[field] = next), offer.label, format),
    moveButton(scene, varied(offer, value), `${offer.label} ${format(value)}`, { class: "primary" }));
}

/** The half-made answer to a pick: its members in the order in which they were chosen. */
export function pickOf(scene, offer) {
  const { field, min, max, must } = offer.vary;
  const chosen = (scene.draft[field] ??= []);
  const lacking = must.filter((member) => !chosen.includes(member));
  const open = (member) =>
    chosen.includes(member) || must.includes(member) || chosen.length + lacking.length < max;
  return {
    chosen,
    lacking,
    open,
    complete: chosen.length >= min && !lacking.length,
    command: varied(offer, chosen),
    toggle(member) {
      if (chosen.includes(member)) chosen.splice(chosen.indexOf(member), 1);
      else if (open(member)) chosen.push(member);
    },
  };
}

function pickOffer(scene, offer) {
  const { from, labels, min, max, must } = offer.vary;
  const pick = pickOf(scene, offer);
  return h("fieldset.stack.tight",
    h("legend", `Choose ${min === max ? min : `${min} to ${max}`}`),
    from.map((member, index) => h("label.check",
      h("input", { type: "checkbox", checked: pick.chosen.includes(member),
        disabled: !pick.open(member), onchange: changing(() => pick.toggle(member)) }),
      labels?.[index] ?? member, must.includes(member) && " (required)")),
    moveButton(scene, pick.command, offer.label, { class: "primary", disabled: !pick.complete }));
}

export function offerControl(scene, offer) {
  if (offer.vary?.kind === "number") return numberOffer(scene, offer);
  if (offer.vary?.kind === "pick") return pickOffer(scene, offer);
  const only = scene.decision.offers.length === 1;
  return moveButton(scene, offer.command, offer.label, { class: only && "primary" });
}

export const plainOffers = (scene) =>
  scene.decision.offers.map((offer) => offerControl(scene, offer));
