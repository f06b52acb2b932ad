// Explains whatever has `data-explain="Title: words"`, by hover, tap or keyboard.
// A tap on a control would act, so in Explain mode it explains instead, and arrow keys walk the rest.

import { h, patch } from "../lib/dom.js";
import { redraw } from "../lib/page.js";

const EXPLAINED = "[data-explain]";
const CONTROL = "button, a, summary, label, input, select, [role=button]";
const HOVER_MS = 450;
const GAP = 8;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const bubble = Object.assign(document.createElement("div"), { className: "explanation", hidden: true });
let subject = null;
let hovering = null;
let frame = null;
let exploring = false;

/** Runs each frame while a bubble shows, since its subject may scroll, change or leave. */
function place() {
  const words = subject.isConnected && subject.getAttribute("data-explain");
  const box = subject.getBoundingClientRect();
  if (!words || !box.width) return explain(null);
  const [, title, rest = words] = words.match(/^(.{1,60}?): (.*)$/s) ?? [];
  patch(bubble, [title && h("b", title), rest[0].toUpperCase() + rest.slice(1)]);
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const within = (at, most) => Math.round(Math.max(GAP, Math.min(at, most - GAP)));
  const top = box.top >= height + 2 * GAP ? box.top - height - GAP : box.bottom + GAP;
  const left = within(box.left + (box.width - width) / 2, document.documentElement.clientWidth - width);
  bubble.style.transform = `translate(${left}px, ${within(top, innerHeight - height)}px)`;
  frame = requestAnimationFrame(place);
}

function explain(node) {
  clearTimeout(hovering);
  cancelAnimationFrame(frame);
  subject?.removeAttribute("data-explained");
  subject = node;
  bubble.hidden = !node;
  if (!node) return;
  node.setAttribute("data-explained", "");
  // An open dialog lies over all that is outside it.
  const host = node.closest("dialog, main") ?? document.body;
  if (bubble.parentNode !== host) host.append(bubble);
  place();
}

function walk(step) {
  const all = [...document.querySelectorAll(`main ${EXPLAINED}`)].filter((node) => node.getBoundingClientRect().width);
  // Of several that say the same, one is enough.
  const words = all.map((node) => node.getAttribute("data-explain"));
  const stops = all.filter((node, index) => node === subject || words.indexOf(words[index]) === index);
  const at = stops.indexOf(subject);
  const next = stops.at(at < 0 && step < 0 ? -1 : (at + step) % stops.length);
  next?.scrollIntoView({ block: "nearest" });
  explain(next ?? null);
}

function explore(wanted) {
  exploring = wanted;
  document.documentElement.classList.toggle("explaining", wanted);
  explain(null);
  redraw();
}

function acts(target) {
  for (let node = target; node?.matches(":not(main, dialog)"); node = node.parentElement) {
    if (node.onclick || node.matches(CONTROL)) return true;
  }
  return false;
}

function clicked(event) {
  if (event.target.closest(".explain-bar")) return;
  const node = event.target.closest(EXPLAINED);
  if (node && exploring) {
    event.preventDefault();
    event.stopPropagation();
  }
  explain(exploring || !acts(event.target) ? node : null);
}

function pressed(event) {
  if (event.key === "Escape") {
    if (exploring) explore(false);
    else explain(null);
  } else if (exploring && STEPS[event.key] && !event.target.matches("input, select, dialog *")) {
    event.preventDefault();
    event.stopPropagation();
    walk(STEPS[event.key]);
  }
}

function pointed({ pointerType, target }) {
  const node = target.closest(EXPLAINED);
  if (pointerType !== "mouse" || (node && node === subject) || (exploring && !node)) return;
  explain(null);
  if (node) hovering = setTimeout(explain, exploring ? 0 : HOVER_MS, node);
}

function focused({ target }) {
  if (target.matches(":focus-visible") && !exploring) explain(target.closest(EXPLAINED));
}

export function listenForExplanations() {
  bubble.setAttribute("role", "status");
  document.addEventListener("click", clicked, true);
  document.addEventListener("keydown", pressed, true);
  document.addEventListener("pointermove", pointed); // Not what comes under a pointer at rest.
  document.addEventListener("focusin", focused);
  addEventListener("hashchange", () => explore(false));
}

export const explainButton = () =>
  h("button.link", { "aria-pressed": exploring, onclick: () => explore(!exploring) }, "Explain");

export const explainBar = () => exploring && h("div.explain-bar",
  h("p", "Touch anything on the board to learn what it is."),
  h("button", { "aria-label": "Explain the one before", onclick: () => walk(-1) }, "←"),
  h("button", { "aria-label": "Explain the next", onclick: () => walk(1) }, "→"),
  h("button.primary", { onclick: () => explore(false) }, "Done"));
