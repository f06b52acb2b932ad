// What surrounds every screen, and the fields that several of them share.

import { h } from "../lib/dom.js";
import { account, storeName, typedName } from "../lib/storage.js";
import { absolute, LOBBY, tableLink } from "../lib/links.js";
import { changing, redraw } from "../lib/page.js";

export function masthead(title, ...tools) {
  return h("header.masthead",
    h("a.brand", { href: LOBBY }, "Provenance"),
    title && h("h1", title),
    h("nav.tools", { "aria-label": "Tools" }, tools));
}

/** It takes room of its own in a table's rail, so that it covers nothing. */
export const offlineNotice = (online, words = "Reconnecting…") =>
  h("div.offline", { role: "alert" }, !online && h("p", `Offline. ${words}`));

export const sheet = (...content) => h("main.sheet", { tabindex: -1 }, content);

export function nameField(placeholder = "Guest") {
  if (account()) return h("p.field.playing-as", "Playing as", h("bdi.name", account().name));
  return h("label.field", "Your name",
    h("input", { value: typedName(), placeholder, autocomplete: "nickname",
      oninput: (event) => storeName(event.target.value) }));
}

let copied = null;

async function copy(input) {
  input.select();
  // On plain HTTP there is no `clipboard`, but the older command works.
  const done = await navigator.clipboard?.writeText(input.value).then(() => true, () => false);
  return done || document.execCommand("copy");
}

export function linkField(label, link) {
  const onclick = async ({ target }) => {
    const done = await copy(target.parentNode.querySelector("input"));
    copied = done ? link : null;
    redraw();
  };
  return h("div.link-field",
    h("label.field", label,
      h("input", { readonly: true, value: absolute(link), onfocus: (event) => event.target.select() })),
    h("button", { onclick, "aria-live": "polite", onblur: changing(() => (copied = null)) },
      copied === link ? "Copied" : "Copy"));
}

export const isLocalAddress = () => /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

export function invitation(id) {
  return [
    linkField("Invitation link", tableLink(id)),
    isLocalAddress() && h("p.help", "This link works only on this computer. Friends on other devices can ",
      "join once the service is opened to your network: its manual says how."),
  ];
}

/** `choices` are [value, words]; values may be of any type. */
export function select(choices, current, choose, props = {}) {
  const value = choices.findIndex(([choice]) => choice === current);
  const onchange = changing((event) => choose(choices[event.target.value][0]));
  // A choice that was refused must not stay on show.
  const after = (node) => node === document.activeElement || (node.value = value);
  return h("select", { value, onchange, onblur: redraw, after, ...props },
    choices.map(([, words], index) => h("option", { value: index }, words)));
}

export const LEVELS = [["easy", "Easy AI"], ["normal", "Normal AI"], ["hard", "Hard AI"]];
const SITTERS = [["me", "Me"], ["friend", "A friend"], ...LEVELS];

/** Who is to sit in each seat. It changes `sitters` in place, and has me or a bot in one seat at most. */
export function sitterFields(sitters, label, invitable = []) {
  const choose = (seat) => (who) => {
    if ((who === "me" || who.bot) && sitters.includes(who)) sitters[sitters.indexOf(who)] = sitters[seat];
    sitters[seat] = who;
  };
  return h("div.fields", sitters.map((who, seat) =>
    h("label.field", h("bdi.name", label(seat)), select([...SITTERS, ...invitable], who, choose(seat)))));
}
