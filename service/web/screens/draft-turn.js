// A turn that is built step by step on previews, and sent as one chain when it is confirmed.
// It is for a game whose folder exports `drafts`.

import { inPlayersWords } from "../lib/event-words.js";
import { attempt, confirmed, notify, redraw, sentenceOf } from "../lib/page.js";
import { Previews } from "../lib/previews.js";
import { confirmsTurns, store, stored } from "../lib/storage.js";

const MOVED_ON = "The table has moved on, so the steps that you had not confirmed were dropped.";

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const commandsOf = (steps) => steps.map(({ command }) => command);

function isUndoKey({ key, ctrlKey, metaKey, shiftKey, altKey, target }) {
  const elsewhere = target.closest?.("dialog, textarea, input:not([type=checkbox])");
  return (ctrlKey || metaKey) && !shiftKey && !altKey && key?.toLowerCase() === "z" && !elsewhere;
}

export class DraftTurn {
  steps = []; // Each is {command, label}.
  #preview = null; // Of the steps. It is missing for a moment after a reload.
  #previews = null; // Of the table's own decision, which the first step answers.
  #work = null; // The change that waits for its preview.
  #sent = false;

  constructor(game, session) {
    Object.assign(this, { drafts: game.drafts, session });
    addEventListener("keydown", (event) => {
      if (!isUndoKey(event) || !this.steps.length) return;
      event.preventDefault();
      this.undo();
    }, { signal: session.signal });
  }

  get busy() {
    return this.#work !== null || this.session.sending;
  }

  get blind() {
    return Boolean(this.#preview?.blind);
  }

  /** Whether no step can follow these. */
  get closed() {
    const preview = this.#preview;
    if (!this.steps.length) return false;
    return !preview || preview.blind || !preview.view.decision || this.drafts.endsTurn(preview.events);
  }

  /** The table's scene as the draft leaves it. The clock is still the table's. */
  over(scene) {
    this.#follow(scene.decision?.id ?? null);
    if (!scene.decision) return scene;
    const outcome = (command) => this.#previews.peek([...commandsOf(this.steps), command], this.drafts.unsettled);
    const send = (command) => this.#take(command, shown);
    const shown = { ...scene, turn: this, outcome, send };
    if (!this.steps.length) return shown;
    const { events = [], view = scene.view } = this.#preview ?? {};
    const prompt = this.blind ? "This step cannot be taken back" : "Confirm your turn?";
    const next = this.closed ? { kind: "confirm", prompt, offers: [], missing: [] } : view.decision;
    const { id, deadline } = scene.decision;
    return Object.assign(shown, {
      view: { ...scene.view, state: view.state, scoresheets: view.scoresheets },
      state: view.state,
      decision: { ...next, id: `${id}+${this.#preview ? this.steps.length : ""}`, deadline },
      events: this.session.events.concat(events.map(inPlayersWords)),
    });
  }

  undo() {
    return this.#change(() => this.steps.slice(0, -1));
  }

  restart() {
    return this.#change(() => []);
  }

  askForHint() {
    const { steps } = this;
    return attempt(async () => {
      const { hint } = await this.#previews.ask(commandsOf(steps), { hint: true });
      if (steps === this.steps) this.session.hint = hint;
    });
  }

  async confirm(steps = this.steps) {
    if (this.busy) return;
    const previews = this.#previews;
    const [command, ...then] = commandsOf(steps);
    this.#keep(true);
    await this.session.send(previews.decision, command, then);
    if (previews === this.#previews && !this.session.sending) this.#keep(false);
  }

  /** Starts afresh at each decision of the table, or from a draft that was kept for the first. */
  #follow(decision) {
    if (this.#previews?.decision === decision) return;
    const { steps, sent, decision: answered } = this.#previews
      ? { steps: this.steps, sent: this.#sent } : stored(this.session.id).draft ?? { steps: [] };
    this.#previews = new Previews(this.session, decision);
    [this.steps, this.#preview, this.#work, this.#sent] = [[], null, null, false];
    if (!steps.length) return;
    if (answered === decision) {
      this.steps = steps;
      this.#change(() => steps);
      return;
    }
    this.#keep(false);
    if (!sent) notify(MOVED_ON, true);
  }

  #keep(sent) {
    this.#sent = sent;
    const draft = { decision: this.#previews.decision, steps: this.steps, sent };
    if (this.steps.length || stored(this.session.id).draft) {
      store(this.session.id, { draft: this.steps.length ? draft : null });
    }
  }

  async #take(command, scene) {
    if (this.busy) return;
    const previews = this.#previews;
    const label = scene.decision.offers.find((offer) => same(offer.command, command))?.label;
    const steps = [...this.steps, { command, label }];
    if (confirmsTurns()) return this.#change(() => steps);
    // With no draft to undo, a move that wastes the turn asks first.
    if (this.drafts.mayWaste(command)) {
      const preview = await previews.of(commandsOf(steps)).catch(() => null);
      const warning = preview && this.drafts.waste(preview);
      if (warning && !(await confirmed(label, `${warning}.`, "Do it anyway"))) return;
    }
    if (previews === this.#previews) await this.confirm(steps);
  }

  /** Shows the steps that `next` gives. Changes that come in a burst are made in turn. */
  async #change(next) {
    const { session } = this;
    const [previews, earlier] = [this.#previews, this.#work];
    const current = () => previews === this.#previews && !session.sending;
    const work = (this.#work = (async () => {
      await earlier;
      if (!current()) return;
      const steps = next();
      try {
        const preview = steps.length ? await previews.of(commandsOf(steps)) : null;
        if (!current()) return;
        [this.steps, this.#preview] = [steps, preview];
        Object.assign(session, { draft: {}, hint: null, refusal: null });
        this.#keep(false);
      } catch (error) {
        if (current() && error.name !== "AbortError") session.refusal = sentenceOf(error);
      }
    })());
    redraw();
    await work;
    if (this.#work === work) this.#work = null;
    redraw();
  }
}
