// Requests to the service. A POST carries an idempotency key, so any request can be repeated.

import { fetchAndSetClock } from "./clock.js";
import { sentenceFor } from "./refusals.js";

const TRIES = 7;
const PATIENCE_MS = 20_000;
const UNREACHABLE = "The service cannot be reached. Try again in a moment.";
const PASSING = new Set([429, 502, 503, 504]);

export class Refusal extends Error {
  name = "Refusal";

  constructor(status, code, sentence) {
    super(sentence);
    Object.assign(this, { status, code });
  }

  /** Whether the same request may work later. */
  get passing() {
    return this.status === 0 || PASSING.has(this.status);
  }
}

export async function refusalOf(response) {
  const problem = await response.json().catch(() => null);
  const route = new URL(response.url).pathname.split("/").at(-1);
  // A reply with no code is a proxy's, and not the service's.
  const code = problem?.code ?? (response.status === 413 ? "too_large" : null);
  const sentence = code ? sentenceFor({ ...problem, code }, route) : UNREACHABLE;
  const refusal = new Refusal(response.status, problem?.code, sentence);
  refusal.waitMs = Number(response.headers.get("Retry-After")) * 1000 || 0;
  return refusal;
}

export const bearer = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

export const backoffMs = (failures) =>
  Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);

/** Ends early if the signal is raised. */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  });
}

// `randomUUID` is missing on plain HTTP, as when friends join over a home network.
function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function once(path, init) {
  let response;
  try {
    const patience = init.body instanceof Blob ? 6 * PATIENCE_MS : PATIENCE_MS;
    const send = init.cache === "no-store" ? fetchAndSetClock : fetch;
    response = await send(path, { ...init, signal: AbortSignal.timeout(patience) });
    if (response.ok) return response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal(0, "offline", UNREACHABLE);
  }
  throw await refusalOf(response);
}

/** `body` is a value to send as JSON, or a file that holds JSON. `fresh` also sets the clock. */
export async function request(method, path, { body, token, headers, signal, fresh, tries = TRIES } = {}) {
  const init = { method, headers: { ...bearer(token), ...headers } };
  if (fresh) init.cache = "no-store";
  if (method === "POST") init.headers["Idempotency-Key"] = newKey();
  if (body !== undefined) {
    init.headers["Content-Type"] = "application/json";
    init.body = body instanceof Blob ? body : JSON.stringify(body);
  }
  for (let failures = 0; ; failures += 1) {
    try {
      return await once(path, init);
    } catch (refusal) {
      if (!refusal.passing || failures + 1 === tries || refusal.waitMs > 10_000) throw refusal;
      await pause(refusal.waitMs || backoffMs(failures), signal);
    } finally {
      signal?.throwIfAborted();
    }
  }
}

export const get = (path, options) => request("GET", path, options);

export const tablePath = (id, route) =>
  `/v1/tables/${encodeURIComponent(id)}${route ? `/${route}` : ""}`;

export const picturePath = (deck, painting) =>
  `/v1/decks/${encodeURIComponent(deck)}/pictures/${encodeURIComponent(painting)}`;
