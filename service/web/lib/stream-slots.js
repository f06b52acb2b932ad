// Over HTTP/1.1 a browser allows a host six connections, for all its windows together. So only the
// few windows that were last used keep a stream open. The others ask again every second or so.
// They agree by a channel, since Web Locks are missing on plain HTTP, as on a home network.

const SLOTS = 3;

export class StreamSlot {
  #name = Math.random();
  #usedAt = null; // Null while this window is out of sight, and wants no slot.
  #others = new Map(); // When each other window was last used.
  #channel = new BroadcastChannel("provenance.streams");

  /** Calls `changed` when `held` has changed, until the signal is raised. */
  constructor(changed, signal) {
    const noting = (work) => (event) => {
      const was = this.held;
      work(event);
      if (this.held !== was) changed();
    };
    const use = () => this.#announce(document.hidden ? null : Date.now());
    this.#channel.onmessage = noting(({ data }) => this.#hear(data));
    for (const type of ["pointerdown", "keydown", "focus", "pageshow", "visibilitychange"]) {
      addEventListener(type, noting(use), { signal });
    }
    addEventListener("pagehide", () => this.#announce(null), { signal });
    signal.addEventListener("abort", () => {
      this.#announce(null);
      this.#channel.close();
    });
    use();
  }

  /** A window that crashed never says so, but any that is used after it comes before it. */
  get held() {
    const later = [...this.#others.values()].filter((usedAt) => usedAt > this.#usedAt);
    return this.#usedAt !== null && later.length < SLOTS;
  }

  #announce(usedAt) {
    this.#usedAt = usedAt;
    this.#channel.postMessage({ name: this.#name, usedAt });
  }

  #hear({ name, usedAt }) {
    if (usedAt === null) this.#others.delete(name);
    else this.#others.set(name, usedAt);
  }
}
