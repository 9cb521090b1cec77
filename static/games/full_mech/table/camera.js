// Which part of the table shows. It follows the play until the player zooms, and then only keeps the action in view.
// Points are in the drawing's inches, with y downward.
import { pointOf, spreadLabels } from "../../tabletop/labels.js";

const MOST_SCALE = 70; // Pixels an inch
const CLOSE_SCALE = 18;
const LEGIBLE_SCALE = 14;
const MARGIN_PX = 48;
const BUTTONS_PX = 50;
const TOP_PX = 56; // For the badge over a target
const FOOT_PX = BUTTONS_PX + 26; // For an id above the buttons
const STRIDE_PX = 52; // A shorter walk is hidden under the mech and its neighbours.
const GLIDE_MS = 280;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const stage = () => document.getElementById("fm-stage");
export const map = () => stage().querySelector("svg");
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

let view = null; // Its middle and its scale
let goal = null;
let follows = true;
let glide;
let heldFor = null;

const sizes = () => ({ width: Number(map().dataset.width), depth: Number(map().dataset.depth), across: stage().clientWidth, down: stage().clientHeight });

function wholeScale() {
  const { width, depth, across, down } = sizes();
  return Math.max(0.5, Math.min((across - 8) / width, (down - 8) / depth));
}

/** Each edge can be drawn a little way in, clear of the buttons that lie over the map. */
function bounded({ x, y, scale }) {
  const { width, depth, across, down } = sizes();
  const least = wholeScale();
  scale = clamp(scale, least, Math.max(least, MOST_SCALE));
  const along = (middle, length, pixels, spare, lift) => {
    const slack = (length - pixels / scale) / 2 + Math.min(spare / scale, (length * (scale - least)) / scale);
    return slack > 0 ? clamp(middle, length / 2 - slack, length / 2 + slack) : length / 2 + Math.min(-slack, lift / scale);
  };
  return { x: along(x, width, across, MARGIN_PX / 2, 0), y: along(y, depth, down, FOOT_PX, BUTTONS_PX / 2), scale };
}

/** The radius of a base in pixels: half an inch, or more if that would not be legible. A crowd has small counters. */
export const basePixels = () => Math.max(view.scale / 2, map().querySelector("symbol") ? clamp(view.scale * 1.1, 12.5, 17) : 4);

export const tidyLabels = () => spreadLabels(map(), basePixels() / view.scale);

function show(wanted) {
  view = wanted;
  const { across, down } = sizes();
  const [width, height] = [across / view.scale, down / view.scale];
  map().setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height].join(" "));
  stage().style.setProperty("--token", (basePixels() / view.scale).toFixed(3));
  document.getElementById("fm-whole").setAttribute("aria-pressed", !follows && isWhole());
  tidyLabels();
}

function goTo(wanted, { glides = true, exactly = false } = {}) {
  cancelAnimationFrame(glide);
  goal = exactly ? wanted : bounded(wanted);
  if (!view || !glides || lessMotion.matches || document.hidden) return show(goal);
  const [from, began] = [view, performance.now()];
  const frame = () => {
    const share = Math.min(1, (performance.now() - began) / GLIDE_MS);
    const between = (key) => from[key] + (goal[key] - from[key]) * share * (2 - share);
    show({ x: between("x"), y: between("y"), scale: between("scale") });
    if (share < 1) glide = requestAnimationFrame(frame);
  };
  frame();
}

export const isWhole = () => goal.scale <= wholeScale() * 1.001;
export const scale = () => view.scale;

export function pointAt({ x, y }) {
  const { left, top, width, height } = stage().getBoundingClientRect();
  return { x: view.x + (x - left - width / 2) / view.scale, y: view.y + (y - top - height / 2) / view.scale };
}

/** Gives the pixels of a move up or down that the table's edge left over. */
export function pan(right, down) {
  const wanted = { ...view, x: view.x - right / view.scale, y: view.y - down / view.scale };
  goTo(wanted, { glides: false });
  return (wanted.y - view.y) * view.scale;
}

/** About a pointer, or else smoothly toward the action. */
export function zoom(factor, pointer) {
  follows = false;
  const from = pointer ? view : goal;
  const { scale } = bounded({ ...from, scale: from.scale * factor });
  const held = pointer ? pointAt(pointer) : from;
  const kept = from.scale / scale;
  const wanted = { x: held.x + (from.x - held.x) * kept, y: held.y + (from.y - held.y) * kept, scale };
  const action = !pointer && factor > 1 && boxOf(stage().dataset.action);
  goTo(action ? holding(action, wanted) : wanted, { glides: !pointer });
}

const boxOf = (text) => (text ? text.split(" ").map(Number) : null);

function fitting([left, top, right, bottom]) {
  const { across, down } = sizes();
  const fits = Math.min((across - 2 * MARGIN_PX) / (right - left), (down - TOP_PX - FOOT_PX) / (bottom - top), CLOSE_SCALE);
  // Where the whole table is legible, the view need never move.
  const scale = wholeScale() >= LEGIBLE_SCALE ? wholeScale() : Math.max(fits, wholeScale());
  return bounded({ x: (left + right) / 2, y: (top + bottom + (FOOT_PX - TOP_PX) / scale) / 2, scale });
}

/** The least pan that brings a box into a view, or its middle if it is too large. */
function holding([left, top, right, bottom], from) {
  const { across, down } = sizes();
  const along = (middle, low, high, pixels, before, after) => {
    const [least, most] = [high - (pixels / 2 - after) / from.scale, low + (pixels / 2 - before) / from.scale];
    return least > most ? (low + high) / 2 : clamp(middle, least, most);
  };
  return { x: along(from.x, left, right, across, MARGIN_PX, MARGIN_PX), y: along(from.y, top, bottom, down, TOP_PX, FOOT_PX), scale: from.scale };
}

/** The box, grown to take in each standing mech that its view would leave under the buttons. */
function uncovering(box) {
  const [{ across, down }, { x, y, scale }] = [sizes(), fitting(box)];
  const isCovered = (point) => Math.abs(point[0] - x) * scale < across / 2 && Math.abs((point[1] - y) * scale - (down - BUTTONS_PX) / 2) < FOOT_PX / 2;
  const covered = [...map().querySelectorAll(".mech[data-unit]:not(.wreck)")].map(pointOf).filter(isCovered);
  return covered.reduce(([left, top, right, bottom], [east, south]) => [Math.min(left, east), top, Math.max(right, east), Math.max(bottom, south)], box);
}

/** A view of the step. For a slow mech, room to tap a walk comes before the sight of a far enemy. */
function framing(afresh) {
  const { frame, reach, stride } = stage().dataset;
  const box = uncovering(boxOf(frame));
  const best = fitting(box);
  const least = stride ? Math.min(STRIDE_PX / stride, LEGIBLE_SCALE) : 0;
  if (best.scale < least * 0.8) return holding(boxOf(reach), { ...best, scale: least });
  const isNearEnough = goal && !afresh && goal.scale <= best.scale && goal.scale > Math.max(best.scale * 0.75, least * 0.8);
  return isNearEnough ? holding(box, goal) : best;
}

function occasion() {
  const { mode, chosen } = stage().dataset;
  return `${document.getElementById("screen")?.dataset.stepKey} ${mode} ${mode === "move" && chosen}`;
}

/** What a tap on the map brings about never moves the view within that step, so that a second tap can correct the first. */
export const hold = () => (heldFor = occasion());
export const release = () => (heldFor = null);

let last = {};

/** After a redraw or a change of size. The view stays if there is nothing new to show. */
export function follow({ afresh = false } = {}) {
  const { frame, action } = stage().dataset;
  const { across, down } = sizes();
  const [isReshaped, grown] = [across !== last.across || Math.abs(down - last.down) > down / 3, down - last.down];
  const isHeld = heldFor === occasion() && !afresh && !isReshaped;
  const wasWhole = last.wholeScale * 1.001 >= goal?.scale;
  Object.assign(last, { across, down, wholeScale: wholeScale() });
  // The bars above come and go while the foot of the map stays put, and so does what is on it.
  if (goal && (grown || isReshaped)) {
    goTo({ ...goal, y: goal.y - grown / 2 / goal.scale, ...(wasWhole && !isHeld && { scale: 0 }) }, { glides: false, exactly: isHeld });
  }
  if (isReshaped) last.frame = last.action = null;
  // What is being acted out is seen to its end first.
  if (goal && !afresh && "animating" in document.documentElement.dataset) return;
  let wanted = goal;
  if (!goal || (follows && !isHeld && (afresh || frame !== last.frame))) wanted = framing(afresh);
  if (action && !isHeld && (action !== last.action || wanted !== goal || grown < 0)) {
    const least = follows ? Math.min(wanted.scale, Math.max(fitting(boxOf(action)).scale, wholeScale())) : wanted.scale;
    wanted = holding(boxOf(action), { ...wanted, scale: least });
  }
  Object.assign(last, { frame, action });
  if (wanted !== goal) goTo(wanted, { glides: !isReshaped });
}

/** The whole table, and then back to following the play. */
export function toggleWhole() {
  follows = !follows && isWhole();
  if (follows) follow({ afresh: true });
  else goTo({ ...goal, scale: 0 });
}
