// Animates what has happened on the table since this screen last drew it.
// The server's mechs are never moved. While one has news, it is hidden behind a stand-in: a copy of how it last looked.
import { act, lengthOf, lessMotion, LINGER_MS, radiusOn } from "./acting.js";
import { draw } from "./effects.js";

const ACTIVATION_MS = 1_000;
const CATCHING_UP_MS = 2_000;
const PATIENCE_MS = 1_500;

const root = document.documentElement;
const seen = () => Number(document.getElementById("screen").dataset.seen);
const mechs = () => document.querySelectorAll("#board svg.tabletop .mech[data-unit]");
const layer = draw(document.createDocumentFragment(), "g", { "pointer-events": "none", "aria-hidden": "true" });
const [wings, effects] = [draw(layer, "g"), draw(layer, "g")];

const looks = new Map();
const standIns = new Map();
let veils = [];
let drawn = null;
let playing = null;

function veil() {
  for (const animation of veils) animation.cancel();
  const hidden = [...mechs()].filter((mech) => standIns.has(mech.dataset.unit));
  veils = hidden.map((mech) => mech.animate({ opacity: [0, 0] }, { duration: 1, fill: "both" }));
}

function standIn(unit, look) {
  for (const name of ["id", "data-unit", "tabindex"]) look.removeAttribute(name);
  standIns.set(unit, wings.appendChild(look));
}

/** Remembers how each mech looks now. With `holds`, one that has changed goes on looking as it did. */
function survey(holds) {
  const before = new Map(looks);
  looks.clear();
  for (const mech of mechs()) {
    const { unit } = mech.dataset;
    const isSame = mech.isEqualNode(before.get(unit) ?? null);
    looks.set(unit, isSame ? before.get(unit) : mech.cloneNode(true));
    if (holds && !isSame && before.has(unit) && !standIns.has(unit)) standIn(unit, before.get(unit));
  }
}

function release(keeps = () => false) {
  for (const [unit, piece] of standIns) {
    if (keeps(unit)) continue;
    piece.remove();
    standIns.delete(unit);
  }
  veil();
}

function stop() {
  playing?.abort();
  playing = null;
  try {
    release();
  } finally {
    delete root.dataset.animating;
    document.dispatchEvent(new Event("board:still"));
  }
}

async function show(from, to, signal) {
  const reply = await fetch(`${location.pathname}film/?head=${to}&since=${from}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const { frames, poses } = await reply.json();
  const radius = radiusOn(layer.ownerSVGElement);
  const length = frames.reduce((sum, frame) => sum + lengthOf(frame, radius), 0);
  const allowed = frames.filter((frame) => frame.move).length > 1 ? CATCHING_UP_MS : ACTIVATION_MS;
  const stage = { layer: effects, radius, poses, piece: (unit) => standIns.get(unit) };
  while (frames.length && !signal.aborted) {
    // A mech that has changed again since these frames must keep its stand-in for the next.
    if (to === drawn) release((unit) => frames.some((frame) => unit in frame.changes));
    const frame = frames.shift();
    await act(stage, frame, Math.max(1, length / allowed) * (to === drawn ? 1 : 2), signal);
    Object.assign(poses, frame.changes);
    // The board's own figure for the damage waits for the one that floats.
    if (frame.shots.length) document.querySelector("#board .blow")?.animate({ opacity: [0, 0] }, LINGER_MS);
  }
}

async function play(from) {
  const own = (playing = new AbortController());
  root.dataset.animating = "";
  try {
    while (from < drawn && playing === own) await show(from, (from = drawn), own.signal);
  } catch {
    // The board is right without its animation.
  } finally {
    if (playing === own) stop();
  }
}

function onDrawn() {
  const [from, map] = [drawn, document.querySelector("#board svg.tabletop .effects")];
  drawn = seen();
  const isNews = from !== null && drawn > from;
  const isPlacing = map?.ownerSVGElement.querySelector(".zone");
  const moves = map && !isPlacing && !document.hidden && !lessMotion.matches;
  survey(moves && isNews);
  if (!moves) return (isNews || playing) && stop();
  // Drawing the screen again empties the map's own layer.
  map.append(layer);
  veil();
  if (isNews && !playing) play(from);
}

document.addEventListener("board:drawn", () => {
  try {
    onDrawn();
  } catch (error) {
    stop();
    throw error;
  }
});
document.addEventListener("visibilitychange", () => playing && stop());
