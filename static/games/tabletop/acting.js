// Acts out one frame on a map, for the live board and for the replay. A pose is [x, y, degrees, strength left, is hurt].
// A piece's attributes always say where its move ends, so an animation that is cut short leaves nothing astray.
import { at, burst, draw, float, shoot, write } from "./effects.js";

const LONGEST_MOVE_MS = 560;
const FLIGHT_MS = 280;
const VOLLEY_MS = 160;
const LEAST_WIDTH_PX = 18;
export const LINGER_MS = 850;

export const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Rejects once the signal is aborted. */
export const pause = (ms, signal) => new Promise((resolve, reject) => {
  setTimeout(() => (signal.aborted ? reject(signal.reason) : resolve()), ms);
});

/** A map scales its pieces to suit the view, and effects are drawn to the same scale while that is legible. */
export function radiusOn(map) {
  const widths = [...map.querySelectorAll("[data-unit] .base")].slice(0, 20).map((base) => base.getBoundingClientRect().width);
  return Math.max(LEAST_WIDTH_PX, ...widths) / 2 / map.getScreenCTM().a;
}

export function place(piece, [x, y, degrees]) {
  piece.setAttribute("transform", `translate(${x},${y})`);
  piece.querySelector(".turning")?.setAttribute("transform", `rotate(${degrees})`);
  // A figure is seen from the side, and looks the way that its mech faces.
  piece.querySelector(".miniature")?.setAttribute("transform", `scale(${degrees >= 180 ? -1 : 1} 1)`);
}

/** Each stop of a way, with the effort spent by then, and its angle reached the shorter way round. */
function stopsOf(way, radius) {
  const stops = [{ point: way[0], degrees: way[0][2], effort: 0 }];
  for (const point of way.slice(1)) {
    const last = stops[stops.length - 1];
    const turn = ((((point[2] - last.degrees) % 360) + 540) % 360) - 180;
    const steps = Math.hypot(point[0] - last.point[0], point[1] - last.point[1]) / radius;
    stops.push({ point, degrees: last.degrees + turn, effort: last.effort + steps + Math.abs(turn) / 30 + 0.001 });
  }
  return stops;
}

const moveMs = ({ move }, radius) => (move ? Math.min(LONGEST_MOVE_MS, 200 + 60 * stopsOf(move.way, radius).pop().effort) : 0);
const shotsMs = ({ shots }) => (shots.length ? FLIGHT_MS + (shots.length > 1 ? VOLLEY_MS : 0) : 0);
/** The time until its damage lands. What shows the damage then lingers, and holds nothing up. */
export const lengthOf = (frame, radius) => moveMs(frame, radius) + shotsMs(frame);

function walk(piece, way, radius, duration) {
  const stops = stopsOf(way, radius);
  const keyframes = (transform) => stops.map((stop) => ({ transform: transform(stop), offset: stop.effort / stops[stops.length - 1].effort }));
  const timing = { duration, easing: "ease-in-out" };
  place(piece, way[way.length - 1]);
  piece.animate(keyframes(({ point }) => at(point)), timing);
  piece.querySelector(".turning")?.animate(keyframes(({ degrees }) => `rotate(${degrees}deg)`), timing);
}

/** What to write by each unit that was shot at or hurt: [unit, text, whether it is harm]. */
function verdicts({ shots, damage }) {
  const totals = new Map(shots.map(({ target }) => [target, 0]));
  for (const [unit, amount] of damage) totals.set(unit, (totals.get(unit) ?? 0) + amount);
  return [...totals].map(([unit, total]) => [unit, total ? `−${total}` : "miss", total > 0]);
}

/** `stage` has a `layer` for effects, the `radius` of a piece, the `poses` before the frame, and `piece(unit)`. */
function spots({ layer, radius, poses }, frame) {
  layer.setAttribute("transform", `scale(${radius})`);
  return (unit) => (frame.changes[unit] ?? poses[unit] ?? [0, 0]).slice(0, 2).map((figure) => figure / radius);
}

/** Resolves as the damage lands, which is when the caller shows the frame's changes. */
export async function act(stage, frame, speed, signal) {
  const { layer, radius, poses } = stage;
  const spot = spots(stage, frame);
  const mover = frame.move && stage.piece(frame.move.unit);
  if (mover) walk(mover, frame.move.way, radius, moveMs(frame, radius) / speed);
  frame.shots.forEach((shot, index) => {
    const timing = { delay: (VOLLEY_MS * index) / Math.max(1, frame.shots.length - 1) / speed, duration: FLIGHT_MS / speed };
    shoot(layer, shot, spot(shot.unit), spot(shot.target), index, timing);
  });
  await pause(lengthOf(frame, radius) / speed, signal);
  const wrecks = Object.keys(frame.changes).filter((unit) => poses[unit]?.[3] && frame.changes[unit]?.[3] === 0);
  for (const unit of wrecks.slice(0, 8)) burst(layer, spot(unit), { duration: (LINGER_MS * 0.7) / speed });
  if (stage.leavesTrace) return;
  for (const [unit, text, isHarm] of verdicts(frame)) float(layer, spot(unit), text, isHarm, { duration: LINGER_MS });
}

/** Above a piece, unless that is off the top of the map. */
const beside = ([x, y]) => [x, y < 3.2 ? y + 2.9 : y - 1.5];

/** The same frame with no motion: the way that was walked, the line of fire, and what came of it. */
export function trace(stage, frame) {
  const spot = spots(stage, frame);
  const group = draw(stage.layer, "g", { class: "trace" });
  if (frame.move) {
    const points = frame.move.way.map(([x, y]) => [x / stage.radius, y / stage.radius]);
    draw(group, "polyline", { class: "way", points: points.join(" ") });
    draw(group, "circle", { class: "way-start", cx: points[0][0], cy: points[0][1], r: 0.25 });
  }
  for (const { unit, target } of frame.shots.slice(0, 1)) draw(group, "path", { class: "line-of-fire", d: `M${spot(unit)}L${spot(target)}` });
  for (const [unit, text, isHarm] of verdicts(frame)) write(draw(group, "g", { transform: `translate(${beside(spot(unit))})` }), text, isHarm);
}
