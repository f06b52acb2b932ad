// The previews of one decision, each asked for once.

import { request, tablePath } from "./api.js";
import { redraw } from "./page.js";

export class Previews {
  #asked = new Map();
  #known = new Map();
  #awaited = 0;

  constructor(session, decision) {
    Object.assign(this, { session, decision });
  }

  ask(commands, more = {}) {
    const { id, token, signal } = this.session;
    const body = { decision: this.decision, commands, ...more };
    return request("POST", tablePath(id, "previews"), { body, token, signal });
  }

  /** A promise of the preview of these commands. One that fails is asked for again next time. */
  of(commands) {
    const key = JSON.stringify(commands);
    if (!this.#asked.has(key)) {
      const asked = this.ask(commands);
      asked.catch(() => this.#asked.delete(key));
      this.#asked.set(key, asked);
    }
    return this.#asked.get(key);
  }

  /** The same, followed through by first offers for as long as `unsettled` says and none is blind. */
  async #settled(commands, unsettled) {
    const preview = await this.of(commands);
    if (preview.blind || !unsettled(preview.view)) return preview;
    const further = await this.#settled([...commands, preview.view.decision.offers[0].command], unsettled);
    return further.blind ? preview : further;
  }

  /** For drawing: the settled preview, or null until it has come. The page is drawn once for all
   * that are on their way, so that the offers shift only once. */
  peek(commands, unsettled) {
    const key = JSON.stringify(commands);
    if (!this.#known.has(key)) {
      this.#known.set(key, null);
      this.#awaited += 1;
      this.#settled(commands, unsettled).catch(() => null).then((preview) => {
        this.#known.set(key, preview);
        if (--this.#awaited === 0) redraw();
      });
    }
    return this.#known.get(key);
  }
}
