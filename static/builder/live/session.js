// The game that this page plays: keeps the sheets, the device and the server in step.
import { show, state } from "./army.js";
import * as device from "./device.js";
import { Game } from "./game.js";
import * as copy from "./offline-copy.js";
import { poll } from "./polling.js";
import { notice, report, say } from "./status.js";
import { exchange, settle, syncStored } from "./sync.js";

const SEND_AFTER_MS = 250;
const RELOAD_PAUSE_MS = 20_000;

export let game;
// The server's last word. `isOffline` replaces it when there is none.
export let heard = {};
export let hasChanged = state.hasChanged;
let isOpening = true;
let hasLeftovers = true;
let isLeaving = false;
let keeping = null;
let polling;

// By number. Those that it has left stay here too, since the device's storage may be full.
const played = new Map();
const leftWaiting = () => [...played.values()].filter((each) => each !== game && !each.isCleared && each.waiting.length);

function open(number) {
  const isFirst = number === state.game.number;
  played.get(number)?.refresh();
  if (!played.has(number) || played.get(number).isCleared) {
    played.set(number, Game.open({ ...state.game, number, id: isFirst ? state.game.id : "" }, state.army, isFirst ? state.marks : {}));
  }
  game = played.get(number);
  [isOpening, keeping, heard] = [true, null, { isOffline: heard.isOffline }];
}

function moveOnIfEnded() {
  const was = game;
  while (!state.isPinned && game.value("ended")) open(game.record.number + 1);
  return game !== was;
}

// The game before, if this one has not begun and the device still has that.
export function lastGame() {
  if (state.isPinned || game.hasBegun) return null;
  const { source, number } = game.record;
  const [stored] = device.stored(`${device.GAME}${source} ${number - 1} `).filter(([, record]) => !record.isBare);
  return played.get(number - 1) ?? (stored && new Game(...stored));
}

// One that had an earlier state of the army needs its own page, which the next sync brings.
export function goBack(last) {
  last.mark({ ended: 0 });
  if (last.record.edition === state.game.edition) open(last.record.number);
  hasLeftovers = true;
  changed();
}

function reportSync() {
  const count = [game, ...leftWaiting()].reduce((sum, each) => sum + each.waiting.length, 0);
  const marks = `${count} mark${count === 1 ? "" : "s"}`;
  if (heard.isOffline) report("live-sync", count ? `No connection: ${marks} kept here` : "No connection", "warn");
  else if (heard.refusal) report("live-sync", count ? `${marks} kept here` : "The server is not answering", "warn");
  else if (count) report("live-sync", "Saving…");
  else report("live-sync", game.hasBegun ? "Saved" : "No marks yet", game.hasBegun ? "good" : "");
  notice("refused", heard.refusal && count);
  if (heard.refusal) report("live-refusal", heard.refusal);
  notice("unkept", !game.isKept);
}

function draw(boxes) {
  if (game.isCleared) return leave();
  if (moveOnIfEnded()) say("A new game was started on another screen. The last one is kept.");
  show(game.record.marks, boxes);
  reportSync();
  notice("changed", hasChanged);
  notice("ended", game.value("ended"));
  notice("other", !state.isPinned && heard.isPresent === false && !game.waiting.length && !leftWaiting().length);
  document.dispatchEvent(new Event("live:drawn"));
}

export function changed(boxes) {
  draw(moveOnIfEnded() ? undefined : boxes);
  polling.soon(SEND_AFTER_MS);
}

export function mark(values, what) {
  game.mark(values, what);
  changed(Object.keys(values));
}

export const syncNow = () => polling.now();

function leave() {
  if (!isLeaving) location.reload();
  isLeaving = true;
}

// A slow server's page is replaced by the kept one, which would only ask for the same again.
function fetchNewerPage() {
  const { reloadedFor, at } = history.state ?? {};
  if (reloadedFor === game.key && Date.now() - at < RELOAD_PAUSE_MS) return;
  history.replaceState({ reloadedFor: game.key, at: Date.now() }, "");
  leave();
}

async function reportCopy({ ifReady } = {}) {
  const isReady = copy.canKeep && (await copy.isReady().catch(() => false));
  if (ifReady && !isReady) return;
  report("live-copy", isReady ? "Ready with no signal" : "A reload needs the server", isReady ? "good" : "");
  notice("no-copy", !isReady);
}

function keepCopy() {
  keeping ??= copy.keep(state.game.edition).catch(() => (keeping = null)).then(() => reportCopy());
}

async function sync() {
  const asked = game;
  const opening = isOpening;
  let reply;
  try {
    if (hasLeftovers) await syncStored(() => false, [...played.values()].map((each) => each.key));
    let refusal;
    for (const left of leftWaiting()) refusal = (await exchange(left)).refusal ?? refusal;
    reply = { refusal, ...(await exchange(asked, opening)) };
  } catch {
    heard = { link: heard.link, isOffline: true };
    draw();
    if (!keeping) reportCopy();
    return false;
  }
  if (asked !== game) return true;
  [heard, hasLeftovers, isOpening] = [reply, false, isOpening && (!opening || Boolean(reply.refusal))];
  if (reply.hasChanged !== undefined && reply.hasChanged !== hasChanged) [hasChanged, keeping] = [reply.hasChanged, null];
  // A game outlives its army and its link, at its own address.
  if (reply.lost || (reply.isGone && !state.isPinned && !(game.waiting.length && !reply.refusal))) {
    await settle(game, reply);
    leave();
  } else if (!game.hasBegun && !leftWaiting().length && (hasChanged || reply.isPresent === false)) {
    fetchNewerPage();
  }
  if (copy.canKeep && !isLeaving) keepCopy();
  draw();
  return !reply.refusal;
}

export async function start() {
  if (device.hasSignedOut()) return device.forgetAll().then(leave);
  open(state.game.number);
  moveOnIfEnded();
  const { name, title } = document.querySelector(".live").dataset;
  copy.noteOpened({ source: state.game.source, name, title });
  device.makeRoom();
  reportCopy({ ifReady: copy.canKeep });
  notice("plain-http", !isSecureContext);
  document.addEventListener("visibilitychange", () => (isOpening ||= !document.hidden));
  addEventListener("storage", () => {
    game.refresh();
    draw();
  });
  polling = poll(sync);
  draw();
}
