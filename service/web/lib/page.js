// The one page: its current screen, a dialog and a notice, redrawn together.

import { h, patch } from "./dom.js";

const BURST_MS = 50;

let screen = null;
let dialog = null;
let notice = null;
let queued = false;
let soon = null;

function draw() {
  queued = false;
  const focused = document.activeElement;
  document.title = [screen.title(), "Provenance"].filter(Boolean).join(" · ");
  patch(document.getElementById("page"), [
    h("div.screen", { key: screen.key }, screen.draw()),
    dialog && drawDialog(dialog),
    h("div.notices", { role: "status" }, notice && drawNotice(notice)),
  ]);
  // A control that has gone leaves the keyboard where the next one will appear.
  if (focused !== document.body && document.activeElement === document.body) {
    const home = document.querySelector("[data-home]") ?? document.querySelector("main");
    (focused.isConnected ? focused : home)?.focus({ preventScroll: true });
  }
}

export function redraw() {
  if (queued || !screen) return;
  queued = true;
  queueMicrotask(draw);
}

/** For news from the service, which comes in bursts when AI plays at full speed. */
export function redrawSoon() {
  soon ??= setTimeout(() => {
    soon = null;
    redraw();
  }, BURST_MS);
}

export const closeDialog = () => dialog?.close();

/** A screen has `key`, `title()` and `draw()`. */
export function show(next) {
  screen = next;
  scrollTo(0, 0);
  redraw();
}

function drawNotice({ text, bad }) {
  return h("p.notice", { class: bad && "bad" }, text,
    h("button.link", { onclick: () => notify(null) }, "Dismiss"));
}

export function notify(text, bad = false) {
  clearTimeout(notice?.timer);
  notice = text && { text, bad, timer: setTimeout(notify, bad ? 15000 : 8000, null) };
  redraw();
}

/** Any error but a refusal is a fault of the page, whose message is for the console. */
export const sentenceOf = (error) =>
  (error.name === "Refusal" ? error.message : "Something went wrong on this page. Reload it to go on.");

/** Runs something that a player asked for, and shows the sentence of any refusal. */
export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (error.name === "AbortError") return undefined;
    notify(sentenceOf(error), true);
    if (error.name !== "Refusal") throw error;
  } finally {
    redraw();
  }
}

/** A handler that does nothing while its last call is still at work. */
export function oneAtATime(work) {
  let busy = false;
  return async (...given) => {
    if (busy) return;
    busy = true;
    await attempt(() => work(...given)).finally(() => (busy = false));
  };
}

/** Opens a dialog. `body(close)` draws it; the promise gives what `close` was called with. */
export function ask(title, body, { wide = false } = {}) {
  closeDialog();
  return new Promise((resolve) => {
    const mine = { title, body, wide, key: Math.random() };
    mine.close = (answer) => {
      if (dialog !== mine) return;
      dialog = null;
      document.querySelector("dialog")?.close();
      resolve(answer);
      redraw();
    };
    dialog = mine;
    redraw();
  });
}

function drawDialog({ title, body, wide, key, close }) {
  const props = {
    key,
    class: wide && "wide",
    "aria-labelledby": "dialog-title",
    after: (node) => node.open || node.showModal(),
    onclose: () => close(),
    // The second click of the double click that opened it lands on the backdrop.
    onmousedown: (event) => event.target === event.currentTarget && event.detail < 2 && close(),
  };
  return h("dialog", props, h("div.dialog-body",
    h("div.dialog-head", h("h2", { id: "dialog-title" }, title),
      h("button.link", { onclick: () => close() }, "Close")),
    body(close)));
}

export function confirmed(title, sentence, verb) {
  return ask(title, (close) => [
    h("p", sentence),
    h("div.buttons", h("button.primary", { onclick: () => close(true) }, verb),
      h("button", { onclick: () => close(false) }, "Cancel")),
  ]);
}

/** A handler that changes something on the screen alone. */
export const changing = (change) => (event) => {
  change(event);
  redraw();
};

/** A form's submit handler, which is given the form's fields. */
export const submitting = (send) => (event) => {
  event.preventDefault();
  send(event.target.elements);
};
