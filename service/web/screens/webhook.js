// The form for a player's webhook, which calls them back with no page open.

import { asPlayer } from "../lib/account.js";
import { backoffMs, pause } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { oneAtATime, redraw, submitting } from "../lib/page.js";
import { listed } from "../lib/words.js";
import { select } from "../parts/frame.js";

const PATH = "/v1/me/webhook";
const FORMATS = [["discord", "Discord"], ["slack", "Slack"], ["json", "My own program"]];

/** Gives the function that draws the form. */
export function newWebhookForm(signal) {
  let known = null; // {webhook, hosts}
  let asked = false;
  let format = "discord";
  let secret = null;
  let refusal = null;

  async function read() {
    for (let failures = 0; !signal.aborted; failures += 1) {
      try {
        known = await asPlayer("GET", PATH, { signal });
        format = known.webhook?.format ?? format;
        return redraw();
      } catch (error) {
        if (!error.passing) return undefined;
        await pause(backoffMs(failures), signal);
      }
    }
  }

  const change = oneAtATime(async (method, body) => {
    [secret, refusal] = [null, null];
    try {
      secret = (await asPlayer(method, PATH, { body }))?.secret;
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      refusal = error.message;
      return;
    }
    await read();
  });

  return () => {
    if (!asked) read();
    asked = true;
    if (!known) return null;
    const { webhook, hosts } = known;
    if (!hosts.length && !webhook) {
      return h("p.help", "This service sends no messages to Discord, Slack or other webhooks: its host has allowed none.");
    }
    return h("form.stack.webhook", { onsubmit: submitting(({ url }) => change("PUT", { url: url.value.trim(), format })) },
      h("p", "A webhook tells you of turns, invitations and results with no page open."),
      h("div.fields.roomy",
        h("div",
          h("label.field", "Webhook address", h("input", { name: "url", type: "url", required: true,
            value: webhook?.url ?? "", autocomplete: "off", "aria-describedby": "webhook-hosts" })),
          h("p.help", { id: "webhook-hosts" }, `This service sends to ${listed(hosts) || "no host"}.`)),
        h("div", h("label.field", "Written for", select(FORMATS, format, (next) => (format = next))))),
      refusal && h("p.refusal", { role: "alert" }, refusal),
      webhook && h("p", { role: "status", class: !webhook.active && "caution" },
        webhook.active ? "The webhook is on."
          : "The webhook is off: it kept failing, or the device that set it was signed out. Save it again to turn it on."),
      secret && webhook?.format === "json" && h("label.field", "Signing secret, shown only now",
        h("input", { readonly: true, value: secret, onfocus: ({ target }) => target.select() })),
      h("div.buttons", h("button", "Save the webhook"),
        webhook && h("button.link", { type: "button", onclick: () => change("DELETE") }, "Remove it")));
  };
}
