// Shows on the map what has just happened. Counters slide to their new hexes, and against the computer each move
// and shot leaves a mark, which stays until the player's next unit acts.
import { lessMotion } from "../tabletop/acting.js";
import { at, burst, draw, shoot } from "../tabletop/effects.js";

const SLIDE_MS = 300;
const FLIGHT_MS = 280;
const PATIENCE_MS = 3_000;
const MOST_MARKS = 16;
const RADIUS = 17;

const byId = (id) => document.getElementById(id);
// Without an id, a layer would be taken for one of the server's groups when the screen is drawn again.
const [under, over, effects] = ["ep-under", "ep-over", "ep-effects"].map((id) => draw(document.createDocumentFragment(), "g", { id }));
effects.setAttribute("transform", `scale(${RADIUS})`);

let places = new Map();
let marks = [];
let drawn = null;
let fetching = Promise.resolve();

function slide() {
  const before = places;
  places = new Map();
  for (const counter of document.querySelectorAll(".hx-unit")) {
    const { e, f } = counter.transform.baseVal.getItem(0).matrix;
    const [from, to] = [before.get(counter.id), at([e, f])];
    places.set(counter.id, to);
    if (from && from !== to && !lessMotion.matches) counter.animate({ transform: [from, to] }, { duration: SLIDE_MS, easing: "ease-out" });
  }
}

function paint() {
  under.replaceChildren();
  over.replaceChildren();
  const harm = new Map();
  for (const { unit, way, fire, wrecks, damage } of marks) {
    const trail = draw(under, "g", { class: `hx-trail hx-side-${unit[0]}` });
    if (way) draw(trail, "path", { class: "is-way", d: `M${way[0]}L${way[1]}` });
    if (way) draw(trail, "circle", { class: "is-start", cx: way[0][0], cy: way[0][1], r: 7 });
    if (fire) draw(trail, "path", { class: "is-fire", d: `M${fire[0]}L${fire[1]}` });
    for (const point of wrecks) draw(trail, "path", { class: "is-wreck", d: `M${point}m-11-11l22 22m0-22l-22 22` });
    for (const [point, amount] of damage) harm.set(String(point), (harm.get(String(point)) ?? 0) + amount);
  }
  for (const [point, amount] of harm) {
    const [x, y] = point.split(",").map(Number);
    draw(over, "text", { class: amount ? "hx-verdict is-harm" : "hx-verdict", x, y: y - 22 }).textContent = amount ? `−${amount}` : "miss";
  }
}

function markOf({ move, shots: [shot], changes, damage }, poses) {
  const spot = (unit) => (changes[unit] ?? poses[unit]).slice(0, 2);
  const way = move && [move.way[0].slice(0, 2), spot(move.unit)];
  return {
    unit: (move ?? shot).unit,
    way: way && String(way[0]) !== String(way[1]) && way,
    fire: shot && [spot(shot.unit), spot(shot.target)],
    wrecks: Object.keys(changes).filter((unit) => changes[unit]?.[3] === 0).map(spot),
    damage: [...(shot ? [[shot.target, 0]] : []), ...damage].map(([unit, amount]) => [spot(unit), amount]),
  };
}

function animate(shot, { fire, wrecks }, delay) {
  const scaled = (point) => point.map((figure) => figure / RADIUS);
  if (shot) shoot(effects, shot, ...fire.map(scaled), 0, { delay, duration: FLIGHT_MS });
  for (const point of wrecks) burst(effects, scaled(point), { delay: delay + FLIGHT_MS, duration: 2 * FLIGHT_MS });
}

async function catchUp(from, to) {
  const reply = await fetch(`${location.pathname}film/?head=${to}&since=${from}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const { frames, poses } = await reply.json();
  // There are no frames across an undo.
  if (!frames.length) marks = [];
  for (const frame of frames) {
    if (!frame.is_setup && (frame.move || frame.shots.length)) {
      const mark = markOf(frame, poses);
      const isOwn = byId("ep-stage").dataset.sides.includes(mark.unit[0]);
      // What the player's own unit did is plain from the map, but for what came of its shot.
      if (isOwn) marks = marks.filter((each) => each.unit === mark.unit);
      // Damage is not left written on a hex that its unit has gone from.
      for (const each of mark.way ? marks : []) each.damage = each.damage.filter(([point]) => String(point) !== String(mark.way[0]));
      marks = [...marks, isOwn ? { ...mark, way: null, fire: null } : mark].slice(-MOST_MARKS);
      if (!lessMotion.matches) animate(frame.shots[0], mark, frames.some((each) => each.move) ? SLIDE_MS : 0);
    }
    Object.assign(poses, frame.changes);
  }
}

function onDrawn() {
  const screen = byId("screen");
  if (!screen) return;
  const [from, to] = [drawn, (drawn = Number(screen.dataset.seen))];
  slide();
  // Drawing the screen again takes these out.
  document.querySelector(".hx-unit")?.before(under);
  byId("ep-svg").append(over, effects);
  if (from === null || from === to || !("computer" in screen.dataset)) return;
  fetching = fetching.then(() => catchUp(from, to)).catch(() => (marks = [])).then(paint);
}

document.addEventListener("board:drawn", onDrawn);
onDrawn();
