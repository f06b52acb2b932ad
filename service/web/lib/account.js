// The player that this browser acts for, if any. A player's token is the whole account.

import { get, request } from "./api.js";
import { notify, redraw } from "./page.js";
import { account, forget, myTables, store, storeAccount, stored, storeName } from "./storage.js";

const REPLACING_MS = 60_000;

export const playerPath = (id, route) => `/v1/players/${encodeURIComponent(id)}${route ? `/${route}` : ""}`;

/** A seat's own key if this browser has one, else the player's, which stands for their seat. */
export const tokenAt = (id) => stored(id).token ?? account()?.token;

const givenTo = (player) => myTables().filter((table) => table.player === player);

export function signIn({ id, name }, token) {
  storeAccount({ id, name, token });
  storeName(name);
}

export async function signUp(name) {
  const { player, token } = await request("POST", "/v1/players", { body: { name } });
  signIn(player, token);
}

/** The keys that the player was given go too, or the next person here could play their seats. */
export function signOut() {
  for (const { id } of givenTo(account().id)) forget(id);
  storeAccount(null);
}

/** Whether this token is void. If it was this browser's account, the player is told. */
export async function noteVoid(token) {
  const refusal = await get("/v1/me", { token, tries: 1 }).then(() => null, (error) => error);
  if (refusal?.code !== "bad_token") return false;
  const held = account();
  // The answer to a revocation from this browser may still be on its way.
  if (held?.token === token && !(Date.now() - held.replacing < REPLACING_MS)) {
    storeAccount(null);
    notify(`This device is no longer signed in as ${held.name}. Open a new sign-in link to go on here.`, true);
  }
  return true;
}

/** A request with the player's token. */
export async function asPlayer(method, path, options) {
  const token = account()?.token;
  if (!token) throw new DOMException("Nobody is signed in.", "AbortError");
  try {
    return await request(method, path, { ...options, token });
  } catch (refusal) {
    if (refusal.code === "bad_token" && (await noteVoid(token))) {
      throw new DOMException("The token is void.", "AbortError");
    }
    throw refusal;
  }
}

/** Keeps the name, which another device may have changed. */
export function noteProfile(profile) {
  const held = account();
  if (held?.id === profile.id && held.name !== profile.name) {
    storeAccount({ ...held, name: profile.name });
    storeName(profile.name);
    redraw();
  }
}

export async function revokeOthers() {
  const held = account();
  storeAccount({ ...held, replacing: Date.now() });
  try {
    const body = { revoke_others: true };
    const { token } = await request("POST", "/v1/me/tokens", { body, token: held.token });
    for (const { id } of givenTo(held.id)) store(id, { token: null, host: null });
    signIn(held, token);
  } catch (refusal) {
    storeAccount(held);
    throw refusal;
  }
}

/** Seats whose keys this browser holds stay playable, as a guest's. */
export async function deleteAccount() {
  const held = account();
  storeAccount({ ...held, replacing: Date.now() });
  try {
    await request("DELETE", "/v1/me", { token: held.token });
  } catch (refusal) {
    storeAccount(held);
    throw refusal;
  }
  for (const { id, token, host } of givenTo(held.id)) {
    if (token || host) store(id, { player: null });
    else forget(id);
  }
  storeAccount(null);
}

/** The player's tables, a page at a time, for as long as `wanted(rows so far)` holds. */
export async function playerTables(query, wanted, options) {
  const rows = [];
  let next = null;
  do {
    const params = new URLSearchParams({ ...query, ...(next && { cursor: next }) });
    const page = await asPlayer("GET", `/v1/me/tables?${params}`, options);
    rows.push(...page.tables);
    next = page.next;
  } while (next && wanted(rows));
  return { rows, more: next !== null };
}

/** Those whom the player has lately played with, as {id, name}. */
export async function acquaintances(signal) {
  const read = (status) => playerTables({ status, limit: 50 }, () => false, { signal });
  const rows = (await Promise.all(["playing", "finished"].map(read))).flatMap((page) => page.rows);
  const found = new Map();
  for (const { table } of rows.filter(({ seat }) => seat !== null)) {
    for (const { player, name, taken } of table.seats) {
      if (player && taken && player !== account()?.id && !found.has(player)) found.set(player, { id: player, name });
    }
  }
  return [...found.values()];
}
