// My account: its sign-in link, my name, how I am called to a turn, and leaving.

import { asPlayer, deleteAccount, noteProfile, revokeOthers, signOut } from "../lib/account.js";
import { h } from "../lib/dom.js";
import { absolute, go, LOBBY, profileLink, signInLink } from "../lib/links.js";
import { ask, confirmed, notify, oneAtATime, submitting } from "../lib/page.js";
import { account, myTables, storeAccount } from "../lib/storage.js";
import { counted } from "../lib/words.js";
import { isLocalAddress, linkField, masthead, sheet } from "../parts/frame.js";
import { notificationSwitch } from "../parts/notifications.js";
import { qrCode } from "../parts/qr-code.js";
import { waitingScreen } from "./plain.js";
import { adoptSignInLink, askToSignUp } from "./sign-up.js";
import { newWebhookForm } from "./webhook.js";

let spare = null; // {token, from}. A player may ask for only so many tokens a day.

async function showSignInLink() {
  const { token: from, name } = account();
  if (spare?.from !== from) spare = { from, ...(await asPlayer("POST", "/v1/me/tokens", { body: {} })) };
  const link = signInLink(spare.token);
  // In a body, since a server logs addresses.
  const { rows } = await asPlayer("POST", "/v1/me/qr-code", { body: { text: absolute(link) } });
  storeAccount({ ...account(), linkSeen: true });
  const file = `Open this link to play Provenance as ${name}. Keep it to yourself.\n${absolute(link)}\n`;
  ask("My sign-in link", () => [
    h("p", "Scan or open it on another device. Whoever has it can play as you."),
    qrCode(rows, "The sign-in link as a QR code"),
    linkField("Sign-in link", link),
    h("a", { href: `data:text/plain;charset=utf-8,${encodeURIComponent(file)}`, download: "provenance-sign-in.txt" },
      "Save it as a file"),
    isLocalAddress() && h("p.help", "This address works only on this computer. For a phone, ",
      "open the page by this computer’s network address first."),
  ]);
}

const showLink = oneAtATime(showSignInLink);

const rename = oneAtATime(async ({ nickname }) => {
  noteProfile(await asPlayer("PATCH", "/v1/me", { body: { name: nickname.value.trim() } }));
  notify("Your name is changed. Seats that you already hold keep the old one.");
});

const revoke = oneAtATime(async () => {
  const warning = "Every other device is signed out at once. Your sign-in links and the private links "
    + "to your seats stop working, those that you saved too. This device keeps all your games.";
  if (!(await confirmed("Sign out all other devices?", warning, "Sign them out"))) return;
  await revokeOthers();
  notify("Only this device is signed in now. Save a new sign-in link.");
});

const leave = oneAtATime(async () => {
  const warning = "Only your sign-in link, or another device that is signed in, can bring you back.";
  if (!(await confirmed("Sign out of this device?", warning, "Sign out"))) return;
  signOut();
  go(LOBBY);
});

const erase = oneAtATime(async () => {
  const warning = "Your profile, ratings and webhook go for good. The games that you played stay, with your name. "
    + "A game under way goes on only in the browser where you took its seat.";
  if (!(await confirmed(`Delete ${account().name}?`, warning, "Delete for good"))) return;
  await deleteAccount();
  notify("Your player is deleted.");
  go(LOBBY);
});

const section = (title, ...content) => h("section.stack", h("h2", title), content);

function drawAccount({ id, name }, webhook) {
  const { length } = myTables().filter(({ token, player, ended }) => token && !player && !ended);
  return [
    h("p.eyebrow", "Account"),
    h("h1", h("bdi", name)),
    h("p", h("a", { href: profileLink(id) }, "My ratings and games")),
    section("Keep your account",
      h("p", "There is no password: a sign-in link is the only way back in. A browser may drop what it stores, ",
        "and Safari does after seven days without a visit. So save the link, or open it on a second device."),
      h("div.buttons", h("button.primary", { onclick: showLink }, "Show my sign-in link"),
        h("button", { onclick: revoke }, "Sign out other devices")),
      length > 0 && h("p.help", `This browser also holds ${counted(length, "seat")} that you took as a guest. `,
        "Such a seat moves only by its own private link, under Links at its table.")),
    section("When it is my turn", notificationSwitch(), webhook()),
    section("Name", h("form.link-field", { onsubmit: submitting(rename) },
      h("label.field", "Player’s name", h("input", { name: "nickname", value: name, required: true })),
      h("button", "Change"))),
    section("Leaving", h("div.buttons", h("button", { onclick: leave }, "Sign out here"),
      h("button", { onclick: erase }, "Delete my player"))),
  ];
}

export async function accountScreen({ query, signal }) {
  if (query.has("key") && (await adoptSignInLink(query.get("key"), signal))) {
    location.replace(LOBBY);
    return waitingScreen();
  }
  const webhook = newWebhookForm(signal);
  const signUp = oneAtATime(() => askToSignUp());
  const draw = () => [masthead(), sheet(h("div.account", account() ? drawAccount(account(), webhook) : [
    h("h1", "You are a guest"),
    h("p", "Your seats are kept in this browser alone. If you are a player already, open your sign-in link here."),
    h("div.buttons", h("button.primary", { onclick: signUp }, "Become a player")),
  ]))];
  return { title: () => "Account", draw };
}
