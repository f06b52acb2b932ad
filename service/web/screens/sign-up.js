// Becoming a player, by a name or by a sign-in link from another device.

import { signIn, signOut, signUp } from "../lib/account.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ACCOUNT } from "../lib/links.js";
import { ask, confirmed, notify, oneAtATime, submitting } from "../lib/page.js";
import { account, typedName } from "../lib/storage.js";

/** Gives whether this browser now has a player. */
export async function askToSignUp(why = "Your games then follow you to any device, and friends can invite you.") {
  let refusal = null;
  const create = oneAtATime(async (name, close) => {
    try {
      if (!account()) await signUp(name.trim()); // Another tab may have done so.
      close();
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      refusal = error.message;
    }
  });
  await ask("Become a player", (close) =>
    h("form.stack", { onsubmit: submitting(({ nickname }) => create(nickname.value, close)) },
      h("p", why, " A name is all it takes: there is no password or e-mail."),
      refusal && h("p.refusal", { role: "alert" }, refusal),
      h("label.field", "Player’s name",
        h("input", { name: "nickname", value: typedName(), required: true, autofocus: true, autocomplete: "nickname" })),
      h("div.buttons", h("button.primary", "Create my player")),
      h("p.help", "Already a player? Open your sign-in link here. Your other device shows it under Account.")));
  return Boolean(account());
}

/** Takes the token of a sign-in link, and clears it from the address. Gives whether it did. */
export async function adoptSignInLink(token, signal) {
  history.replaceState(null, "", ACCOUNT);
  const profile = /^[!-~]+$/.test(token) && await get("/v1/me", { token, signal }).catch((refusal) => {
    if (refusal.status !== 401 && refusal.status !== 403) throw refusal;
  });
  if (!profile) {
    notify("That sign-in link is incomplete, or has been revoked. Get a new one from a device that is signed in.", true);
    return false;
  }
  const held = account();
  if (held && held.id !== profile.id) {
    const warning = `This browser is signed in as ${held.name}, who is lost unless their sign-in link is kept.`;
    if (!(await confirmed(`Switch to ${profile.name}?`, warning, "Switch"))) return false;
    signOut();
  }
  signIn(profile, token);
  notify(`You are signed in as ${profile.name}.`);
  return true;
}
