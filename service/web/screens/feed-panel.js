// A live table's feed and talk. On a phone they lie below the board, and can be raised over it.

import { h } from "../lib/dom.js";
import { changing, oneAtATime, redraw, submitting } from "../lib/page.js";
import { counted } from "../lib/words.js";
import { newFeed } from "../parts/feed.js";
import { UnreadTalk } from "./unread-talk.js";

function talkForm(session, feed) {
  const say = oneAtATime(async ({ words }) => {
    const text = words.value;
    if (!text.trim()) return;
    await session.say(text);
    feed.follow();
    if (words.value.startsWith(text)) words.value = words.value.slice(text.length);
  });
  return h("form.say", { onsubmit: submitting(say) },
    h("input", { name: "words", autocomplete: "off", "aria-label": "Say something to the table",
      placeholder: "Say something…" }),
    h("button", "Say"));
}

/** Gives the functions that draw the section, and the button that raises it. */
export function newFeedPanel(session) {
  const feed = newFeed();
  const talk = talkForm(session, feed);
  const unread = new UnreadTalk(session);
  let raised = false;

  const look = () => session.view && unread.noteSeen() && redraw();
  for (const type of ["scroll", "resize", "visibilitychange"]) {
    addEventListener(type, look, { capture: true, signal: session.signal });
  }

  function turnToUnread() {
    const [version] = unread.versions;
    if (version) feed.turnTo(version);
    else feed.follow();
  }

  function showUnread({ target }) {
    target.closest(".feed-panel").scrollIntoView({ block: "nearest" });
    turnToUnread();
  }

  function toggle() {
    raised = !raised;
    if (raised) turnToUnread();
  }

  function section() {
    const { me, events } = session;
    const { length } = unread.versions;
    const after = () => queueMicrotask(look);
    return h("section.feed-panel", { class: raised && "raised", "aria-label": "Feed and talk", after },
      length > 0 && h("button.pill.unread", { onclick: changing(showUnread) }, counted(length, "unread message")),
      feed(events), me !== null && talk);
  }

  function button() {
    const { length } = unread.versions;
    return h("button.link.raise", { "aria-expanded": raised, onclick: changing(toggle) },
      raised ? "Hide talk" : ["Talk", length > 0 && [" ", h("span.tag.gold", `${length} new`)]]);
  }

  return { section, button };
}
