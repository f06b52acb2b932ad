// Which of the others' messages have not yet been on this screen.

import { store, stored } from "../lib/storage.js";
import { isOver } from "../lib/stream.js";
import { isOnScreen } from "../lib/viewport.js";
import { isTalk } from "../parts/feed.js";

export class UnreadTalk {
  #readTo; // Every message up to this version has been seen.
  #seen = new Set(); // And these later ones.

  constructor(session) {
    this.session = session;
    this.#readTo = stored(session.id).readTo ?? session.table.version;
  }

  get versions() {
    const { events, me } = this.session;
    return events.slice(this.#readTo)
      .filter((event) => isTalk(event) && event.data.seat !== me && !this.#seen.has(event.version))
      .map(({ version }) => version);
  }

  /** Takes the messages now on the screen as read, and says whether there were any. */
  noteSeen() {
    const { id, events, view, me } = this.session;
    const seen = this.versions.filter((version) => {
      const line = document.querySelector(`.feed [data-event="${version}"]`);
      return line && isOnScreen(line);
    });
    for (const version of seen) this.#seen.add(version);
    if (seen.length) this.#readTo = (this.versions[0] ?? events.length + 1) - 1;
    // A restored log may be shorter. Once the game is over, its afterword may yet have to be read.
    if (!isOver(view.status)) this.#readTo = Math.min(this.#readTo, events.length);
    // A table that is only watched has no entry, and must not join "my tables".
    const { game, readTo } = stored(id);
    if (game && me !== null && (seen.length || readTo === undefined)) store(id, { readTo: this.#readTo });
    return seen.length > 0;
  }
}
