// The switch for a notification when it is my turn.

import { h } from "../lib/dom.js";
import { attempt } from "../lib/page.js";
import { notifying, wantNotifications } from "../lib/turns.js";

let obstacle = null;

export function notificationSwitch() {
  const onchange = ({ target }) => attempt(async () => (obstacle = await wantNotifications(target.checked)));
  return h("div.stack.tight",
    h("label.check", h("input", { type: "checkbox", checked: notifying(), onchange }), "Notify me when it is my turn"),
    obstacle ? h("p.refusal", { role: "alert" }, obstacle)
      : h("p.help", "On this device, while a tab of this site is open behind other windows."));
}
