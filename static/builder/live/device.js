// What this device keeps of live sheets. Later versions must go on reading it: see docs/live-sheets.md.
export const GAME = "live-game ";
export const ARMY = "live-army ";
export const PAGE = "live-page ";
const MOST_PAGES = 20;
const GAMES_A_SOURCE = 4;
const BARE_FOR_MS = 30 * 24 * 60 * 60 * 1000;

function safely(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise; // Storage may be forbidden, or full.
  }
}

export const textAt = (key) => safely(() => localStorage.getItem(key), null);
export const read = (key) => safely(() => JSON.parse(textAt(key)), null);
export const write = (key, text) => safely(() => localStorage.setItem(key, text) ?? true, false);
export const remove = (key) => safely(() => localStorage.removeItem(key));
const keysOf = (prefix) => safely(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), []);

// The latest opened first.
export const stored = (prefix) =>
  keysOf(prefix).map((key) => [key, read(key)]).filter(([, record]) => record).sort(([, a], [, b]) => b.opened - a.opened);

export const armyKey = ({ source, edition }) => `${ARMY}${source} ${edition}`;
export const waits = (record) => Object.keys(record.waiting).length > 0;

// A page's files are in the cache of the same name.
async function forgetPage(key) {
  remove(key);
  await window.caches?.delete(key);
}

// Marks that never reached the server outlast the rest, in case their player comes back.
export function keepOnlyWaiting(key, record) {
  remove(key);
  const bare = { ...record, isBare: true, since: 0, marks: record.waiting, steps: [] };
  if (waits(record)) write(record.id && !record.isBare ? `${key} ${record.id}` : key, JSON.stringify(bare));
}

const forgetPages = (isMeant) => Promise.all(stored(PAGE).filter(([, page]) => isMeant(page)).map(([key]) => forgetPage(key)));

export async function forget(source) {
  for (const [key, record] of stored(`${GAME}${source} `)) keepOnlyWaiting(key, record);
  keysOf(`${ARMY}${source} `).forEach(remove);
  await forgetPages((page) => page.source === source);
}

export async function forgetGame(key, id) {
  remove(key);
  await forgetPages((page) => page.id === id);
}

export const hasSignedOut = () => /(^|; )hangar_left=/.test(document.cookie);

export async function forgetAll() {
  [GAME, ARMY, PAGE].flatMap(keysOf).forEach(remove);
  const names = (await window.caches?.keys()) ?? [];
  await Promise.all(names.filter((name) => name.startsWith(PAGE)).map(forgetPage));
  document.cookie = "hangar_left=; max-age=0; path=/";
}

// Drops what was opened longest ago, and is on the server.
export function makeRoom() {
  stored(PAGE).slice(MOST_PAGES).forEach(([key]) => forgetPage(key));
  const places = new Map(stored(PAGE).map(([, page]) => [page.source, GAMES_A_SOURCE]));
  const armies = new Set();
  for (const [key, record] of stored(GAME)) {
    const left = places.get(record.source) ?? 0;
    places.set(record.source, left - 1);
    if (record.isBare ? Date.now() - record.opened > BARE_FOR_MS : left <= 0 && !waits(record)) remove(key);
    else armies.add(armyKey(record));
  }
  keysOf(ARMY).filter((key) => !armies.has(key)).forEach(remove);
}
