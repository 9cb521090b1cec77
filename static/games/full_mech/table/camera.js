// Which part of the table shows. It follows the play until the player zooms, and then only keeps the action in view.
// Points are in the drawing's inches, with y downward.
const MOST_SCALE = 70; // Pixels an inch
const CLOSE_SCALE = 18;
const LEGIBLE_SCALE = 14;
const MARGIN_PX = 48;
const BUTTONS_PX = 50;
const GLIDE_MS = 280;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const stage = () => document.getElementById("fm-stage");
export const map = () => stage().querySelector("svg");
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

let view = null; // Its middle and its scale
let goal = null;
let follows = true;
let glide;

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
  return { x: along(x, width, across, MARGIN_PX / 2, 0), y: along(y, depth, down, BUTTONS_PX, BUTTONS_PX / 2), scale };
}

/** The radius of a base in pixels: half an inch, or more if that would not be legible. A crowd has small counters. */
export const basePixels = () => Math.max(view.scale / 2, map().querySelector("symbol") ? clamp(view.scale * 1.1, 12.5, 17) : 4);

function show(wanted) {
  view = wanted;
  const { across, down } = sizes();
  const [width, height] = [across / view.scale, down / view.scale];
  map().setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height].join(" "));
  stage().style.setProperty("--token", (basePixels() / view.scale).toFixed(3));
  document.getElementById("fm-whole").setAttribute("aria-pressed", !follows && isWhole());
}

function goTo(wanted, { glides = true } = {}) {
  cancelAnimationFrame(glide);
  goal = bounded(wanted);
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
  const fits = Math.min((across - 2 * MARGIN_PX) / (right - left), (down - 2 * MARGIN_PX - BUTTONS_PX / 2) / (bottom - top), CLOSE_SCALE);
  // Where the whole table is legible, the view need never move.
  const scale = wholeScale() >= LEGIBLE_SCALE ? wholeScale() : Math.max(fits, wholeScale());
  return bounded({ x: (left + right) / 2, y: (top + bottom + BUTTONS_PX / 2 / scale) / 2, scale });
}

/** The least pan that brings a box into a view, or its middle if it is too large. */
function holding([left, top, right, bottom], from) {
  const { across, down } = sizes();
  const along = (middle, low, high, pixels, spare) => {
    const [least, most] = [high - (pixels / 2 - MARGIN_PX - spare) / from.scale, low + (pixels / 2 - MARGIN_PX) / from.scale];
    return least > most ? (low + high) / 2 : clamp(middle, least, most);
  };
  return { x: along(from.x, left, right, across, 0), y: along(from.y, top, bottom, down, BUTTONS_PX / 2), scale: from.scale };
}

let last = {};

/** After a redraw or a change of size. The view stays if there is nothing new to show. */
export function follow({ afresh = false } = {}) {
  const { frame, action } = stage().dataset;
  const size = String(Object.values(sizes()));
  const isResized = size !== last.size;
  // What is being acted out is seen to its end first.
  if (goal && !afresh && "animating" in document.documentElement.dataset) return isResized && goTo(goal, { glides: false });
  let wanted = goal;
  if (!goal || (follows && (afresh || isResized || frame !== last.frame))) {
    const best = fitting(boxOf(frame));
    const isNearEnough = goal && !afresh && goal.scale <= best.scale && goal.scale > best.scale * 0.75;
    wanted = isNearEnough ? holding(boxOf(frame), goal) : best;
  }
  if (action && (action !== last.action || wanted !== goal)) {
    const least = follows ? Math.min(wanted.scale, Math.max(fitting(boxOf(action)).scale, wholeScale())) : wanted.scale;
    wanted = holding(boxOf(action), { ...wanted, scale: least });
  }
  last = { frame, action, size };
  if (isResized || wanted !== goal) goTo(wanted, { glides: !isResized });
}

/** The whole table, and then back to following the play. */
export function toggleWhole() {
  follows = !follows && isWhole();
  if (follows) follow({ afresh: true });
  else goTo({ ...goal, scale: 0 });
}
