// What a tap, a drag or a key on the map chooses. The server finds the paths, so all of it becomes picks.
import * as picks from "../../picks.js";
import * as camera from "./camera.js";

const FINGER_PX = 22;
const KNOB_BASES = 3.9;
const FACINGS = 12;
const AFRESH = { to: "", move: "", facing: "", path: "", target: "", look: "" };

const byId = (id) => document.getElementById(id);
const facts = () => camera.stage().dataset;
const listed = (text) => text.split(" ").filter(Boolean);
const pixelsApart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) * camera.scale();
const isBehind = () => "drawing" in byId("screen").dataset;
const flipped = ({ x, y }) => ({ x, y: camera.map().dataset.depth - y }); // The table's y runs north.

function pointIn(text) {
  const [x, y] = text.match(/-?[\d.]+/g).map(Number);
  return { x, y };
}

const spelled = (point) => Object.values(flipped(point)).map((inches) => inches.toFixed(1)).join("_");

function pick(changes, how = "add") {
  const link = byId("fm-pick");
  link.dataset.pick = how;
  link.setAttribute("href", `?${new URLSearchParams(changes)}`);
  link.click();
}

export const look = (unit) => pick({ look: unit });
export const chooseMech = (unit) => pick({ ...AFRESH, unit });
export const startAgain = () => pick(byId("fm-shown")?.matches(".is-asked-for") ? { look: "" } : AFRESH);

export function chooseTarget(target) {
  if (facts().mode === "move") pick({ target, facing: "", path: "", look: "" });
  else pick({ target, rival: picks.get("rival") ?? "" }, "");
}

/** The form is read as it is sent, so it can be put back at once. */
function deploy(name, value) {
  if ("sending" in document.body.dataset) return;
  const field = Object.assign(document.createElement("input"), { type: "hidden", name, value });
  const form = byId("fm-place");
  const { carry } = form.dataset;
  // Once a placed mech has been moved, the next tap is for one that still waits.
  if (name === "to" && listed(facts().waiting).some((unit) => unit !== facts().chosen)) form.dataset.carry = "rival";
  form.append(field);
  form.requestSubmit();
  field.remove();
  form.dataset.carry = carry;
}

const propose = (point) => pick({ ...AFRESH, unit: picks.get("unit") ?? facts().chosen, to: spelled(point) });
const goTo = (point) => (facts().mode === "place" ? deploy("to", spelled(point)) : propose(point));

function face(facing) {
  facing = (facing + FACINGS) % FACINGS;
  if (facts().mode === "place" && !picks.get("to")) deploy("turn", `${facts().chosen} ${facing}`);
  else pick({ facing, to: picks.get("to") ?? facts().aim, path: "", look: "" });
}

/** Quick taps add up, though the screen has not caught up with them. */
export const turn = (way) => face(Number((isBehind() && picks.get("facing")) || facts().facing) + way);

/** Moves the keyboard's cursor. It never strays far from where the mech can get to. */
export function nudge(right, down) {
  if (!facts().chosen) return;
  const [aim, held] = [flipped(pointIn(picks.get("to") ?? facts().aim)), facts().held && pointIn(facts().held)];
  const from = held && !isBehind() && Math.hypot(aim.x - held.x, aim.y - held.y) > 2 ? held : aim;
  propose({ x: from.x + right, y: from.y + down });
}

function after(units, unit) {
  return units[(units.indexOf(unit) + 1) % units.length];
}

export function nextMech() {
  if (facts().choosable) chooseMech(after(listed(facts().choosable), picks.get("unit") ?? facts().chosen));
}

export function nextTarget() {
  if (facts().targets) chooseTarget(after(listed(facts().targets), picks.get("target") ?? facts().target));
}

/** The nearest within a fingertip, where a standing mech goes before a wreck. */
function mechAt(point) {
  // A mech in hand may be meant to stand right beside another.
  const within = facts().waiting ? camera.basePixels() * 0.6 : Math.max(FINGER_PX, camera.basePixels() * 1.2);
  const mechs = [...camera.map().querySelectorAll(".mech[data-unit]")].map((mech) => {
    return { unit: mech.dataset.unit, isWreck: mech.matches(".wreck"), away: pixelsApart(point, pointIn(mech.getAttribute("transform"))) };
  });
  // A short move ends beside the mech that makes it, and may end on a wreck.
  const isInTheWay = ({ unit, isWreck, away }) => facts().chosen && (unit === facts().chosen || isWreck) && away > camera.basePixels() * 0.8;
  const near = mechs.filter((mech) => mech.away <= within).sort((one, other) => one.isWreck - other.isWreck || one.away - other.away);
  return near[0] && !isInTheWay(near[0]) ? near[0].unit : null;
}

export function tap(point) {
  const [unit, { chosen, choosable, target, targets }] = [mechAt(point), facts()];
  if (!unit) {
    if (byId("fm-shown")?.matches(".is-asked-for") && (!chosen || byId("fm-shown").offsetLeft === 0)) look("");
    else if (chosen) goTo(point);
  } else if (unit !== chosen && listed(choosable).includes(unit)) chooseMech(unit);
  else if (unit !== target && listed(targets).includes(unit)) chooseTarget(unit);
  else look(unit);
}

function preview({ x, y }, facing) {
  const [there, turned] = [`translate(${x},${y})`, `rotate(${(facing * 360) / FACINGS})`];
  byId("fm-held")?.setAttribute("transform", there);
  byId("fm-heading")?.setAttribute("transform", turned);
  byId("fm-fan")?.setAttribute("transform", `${there} ${turned}`);
}

export const letGo = () => facts().held && preview(pointIn(facts().held), facts().facing);

/** The chosen mech is dragged to move it, and the knob ahead of it to turn it. */
export function gripAt(point) {
  if (!facts().held) return null;
  const [held, facing] = [pointIn(facts().held), Number(facts().facing)];
  const [angle, stalk] = [(facing / FACINGS) * 2 * Math.PI, (KNOB_BASES * camera.basePixels()) / camera.scale()];
  const knob = { x: held.x + Math.sin(angle) * stalk, y: held.y - Math.cos(angle) * stalk };
  const toward = ({ x, y }) => Math.round((Math.atan2(x - held.x, held.y - y) / (2 * Math.PI)) * FACINGS);
  // A refusal draws nothing again, so what was placed goes back until the server has agreed.
  const dropping = (choose) => (at) => {
    if (facts().mode === "place") letGo();
    choose(at);
  };
  if (pixelsApart(point, knob) <= FINGER_PX) return { dragTo: (at) => preview(held, toward(at)), dropAt: dropping((at) => face(toward(at))) };
  return pixelsApart(point, held) <= Math.max(FINGER_PX, camera.basePixels()) ? { dragTo: (at) => preview(at, facing), dropAt: dropping(goTo) } : null;
}
