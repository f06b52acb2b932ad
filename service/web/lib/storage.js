// What this browser keeps: a name, a player if it has one, a few choices, and its tokens for each table.

const TABLE = "provenance.table.";
const NAME = "provenance.name";
const CONFIRMS = "provenance.confirms";
const GUIDES = "provenance.guides";
const GUIDE = "provenance.guide.";
const ACCOUNT = "provenance.player";
const NOTIFY = "provenance.notify";
const TOLD = "provenance.told";
const SOUND = "provenance.sound";
const MARKS = "provenance.marks";
const MOST_TOLD = 200;
const MOST_MARKED = 30;
const unsaved = new Map(); // Where storage is blocked or full, things last as long as the page.

function read(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

function keys() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

export const typedName = () => read(NAME) ?? "";
export const myName = () => account()?.name ?? (typedName().trim() || "Guest");
export const storeName = (name) => write(NAME, name);

export const confirmsTurns = () => read(CONFIRMS) ?? true;
export const storeConfirmsTurns = (wanted) => write(CONFIRMS, wanted);

export const wantsGuides = () => read(GUIDES) ?? true;
export const storeWantsGuides = (wanted) => write(GUIDES, wanted);

/** The ids of the steps of a game's guide that have been read. */
export const guideRead = (game) => read(GUIDE + game) ?? [];
export const storeGuideRead = (game, steps) => write(GUIDE + game, steps);

/** {id, name, token}, or null for a guest. */
export const account = () => read(ACCOUNT);
export const storeAccount = (player) => write(ACCOUNT, player);

export const wantsNotifications = () => Boolean(read(NOTIFY));
export const storeWantsNotifications = (wanted) => write(NOTIFY, wanted || null);

export const wantsSound = () => Boolean(read(SOUND));
export const storeWantsSound = (wanted) => write(SOUND, wanted || null);

/** A table's figures as this browser last showed them, and which were marked as changed. */
export const marksAt = (id) => new Map(read(MARKS)).get(id);
export const storeMarksAt = (id, marks) => write(MARKS,
  [...(read(MARKS) ?? []).filter(([other]) => other !== id), ...(marks ? [[id, marks]] : [])].slice(-MOST_MARKED));

/** The last decision at a table that the player knows of. */
export const turnTold = (id) => new Map(read(TOLD)).get(id);
export const noteTurnTold = (id, decision) =>
  write(TOLD, [...(read(TOLD) ?? []).filter(([other]) => other !== id), [id, decision]].slice(-MOST_TOLD));

/**
 * {id, game, token, host, player, since, ended, draft}, or {}. `player` is whom the tokens were given to.
 * Each table has its own key, so tabs never clash.
 */
export const stored = (id) => read(TABLE + id) ?? {};
export const store = (id, more) => write(TABLE + id, { since: Date.now(), ...stored(id), ...more, id });
/** A player's revocation voids their host's key with their seat's, and their own token stands for both. */
export const dropSeat = (id) => store(id, { token: null, ...(stored(id).player && { host: null }) });

export function forget(id) {
  write(TABLE + id, null);
  storeMarksAt(id, null);
}

export function myTables() {
  const found = keys().filter((key) => key.startsWith(TABLE)).map(read);
  return found.filter((table) => table?.id).sort((a, b) => b.since - a.since);
}
