// Follows a table's stream with `fetch`, since `EventSource` cannot send a token.

import { backoffMs, bearer, pause, refusalOf, tablePath } from "./api.js";
import { fetchAndSetClock } from "./clock.js";
import { StreamSlot } from "./stream-slots.js";

const SILENCE_MS = 25_000; // The service sends a comment every 10 s.
const POLL_MS = 1000;
const HIDDEN_POLL_MS = 3000;

export const isOver = (status) => status === "finished" || status === "aborted";

/** Gives each `update` as {id, data}, and calls `heard` for any sign of life. */
async function* updates(response, heard) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  let fields = {};
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    heard();
    const lines = (pending + chunk.value).split("\n");
    pending = lines.pop();
    for (const line of lines) {
      const [, name, value] = /^([^:\r]*):? ?(.*?)\r?$/s.exec(line);
      if (name) fields[name] = value;
      else if (!line.startsWith(":")) {
        if (fields.event === "update") yield { id: fields.id, data: JSON.parse(fields.data) };
        fields = {};
      }
    }
  }
}

/**
 * Calls `on.update({events, view}, whole)`, where `whole` says that the events start from the
 * first; `on.link(up)`; and `on.refused(refusal)`, after which it stops.
 */
export class Follower {
  #lastId = null;
  #stopped = false;
  #failures = 0;
  #round = new AbortController();
  #listening = new AbortController();
  #slot;

  constructor(id, token, on) {
    Object.assign(this, { id, token, on });
    const { signal } = this.#listening;
    for (const type of ["online", "offline", "visibilitychange"]) {
      addEventListener(type, () => this.reconnect(), { signal });
    }
    this.#slot = new StreamSlot(() => this.reconnect(), signal);
    this.#run();
  }

  reconnect() {
    this.#round.abort();
  }

  stop() {
    this.#stopped = true;
    this.#listening.abort();
    this.#round.abort();
  }

  async #run() {
    while (!this.#stopped) {
      const round = (this.#round = new AbortController());
      let wait;
      try {
        wait = await this.#read(round);
      } catch (error) {
        wait = round.signal.aborted ? 0 : this.#failed(error);
      }
      if (round.signal.aborted) continue;
      round.abort();
      this.#round = new AbortController();
      if (!this.#stopped) await pause(wait, this.#round.signal);
    }
  }

  /** Reads one connection, and gives the time to wait before the next. */
  async #read(round) {
    let watchdog;
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => {
        this.on.link(false);
        round.abort();
      }, SILENCE_MS);
    };
    try {
      heard();
      const resume = this.#lastId ? { "Last-Event-ID": this.#lastId } : {};
      const headers = { ...bearer(this.token), ...resume };
      const path = tablePath(this.id, "stream?after=0&compress=gzip");
      const response = await fetchAndSetClock(path, {
        headers,
        cache: "no-store",
        signal: round.signal,
      });
      if (!response.ok) throw await refusalOf(response);
      for await (const { id, data } of updates(response, heard)) {
        if (this.#stopped) break;
        this.#failures = 0;
        this.on.link(true);
        this.on.update(data, this.#lastId === null);
        this.#lastId = id;
        if (isOver(data.view.status)) this.stop();
        if (!this.#slot.held) return document.hidden ? HIDDEN_POLL_MS : POLL_MS;
      }
      return backoffMs(this.#failures++);
    } finally {
      clearTimeout(watchdog);
    }
  }

  #failed(error) {
    if (error.code === "history_changed" && this.#lastId) {
      this.#lastId = null;
      return 0;
    }
    if (error.status < 500 && !error.passing) {
      this.stop();
      this.on.refused(error);
      return 0;
    }
    this.on.link(false);
    return error.waitMs || backoffMs(this.#failures++);
  }
}
