// Paints the map. A stroke is an operation that names its plate or objective, and what it adds and takes away.
import { byId, form, newKey, showTyped } from "../../js/editor-fields.js";
import { addOperation, answered, waiting } from "../../js/editor-queue.js";
import { carried } from "./hexes.js";
import { stage } from "./stage.js";

const tool = () => form.elements.tool.value;
const brush = () => form.elements.brush.value;
const isObjective = (row) => row.startsWith("objectives");
const hexesIn = (text) => text?.match(/\b\d{4}\b/g) ?? [];
const without = (hexes, others) => [...hexes].filter((hex) => !others.has(hex));
let drawing = null; // During a stroke: its row, that row's hexes before and now, and the hexes that it passed.

/** As they will be once all that is waiting has been saved. */
function hexesOf(row) {
  const field = `${row}-${isObjective(row) ? "hex" : "hexes"}`;
  let hexes = hexesIn(answered(field));
  for (const { op, typed } of waiting()) {
    const [verb, target, added, removed] = op.split(":");
    if (field in typed) hexes = hexesIn(typed[field][0]);
    if (verb !== "stroke" || target !== row) continue;
    hexes = [...(isObjective(row) ? [] : without(hexes, new Set(hexesIn(removed)))), ...hexesIn(added)];
  }
  return new Set(hexes);
}

function stroke(hex, previous) {
  drawing ??= { row: brush(), before: hexesOf(brush()), hexes: hexesOf(brush()), passed: new Set() };
  drawing.passed.add(hex);
  if (isObjective(drawing.row)) {
    if (tool() !== "erase") drawing.hexes = new Set([hex]);
  } else if (tool() === "paint") drawing.hexes.add(hex);
  else if (tool() === "erase") drawing.hexes.delete(hex);
  else if (previous) {
    const moved = [...drawing.hexes].map((each) => carried(each, previous, hex, byId("map-drawing").dataset));
    if (moved.every(Boolean)) drawing.hexes = new Set(moved);
  }
  map.overlay("hx-brush", drawing.hexes);
}

function strokeEnd(kept) {
  if (kept && drawing) {
    const { row, before, hexes, passed } = drawing;
    // All that it passed over is named, since an Undo that is on its way may yet change some of that.
    const added = tool() === "paint" && !isObjective(row) ? [...passed] : without(hexes, before);
    const removed = tool() === "erase" && !isObjective(row) ? [...passed] : without(before, hexes);
    if (added.length || removed.length) addOperation(`stroke:${row}:${added.join(" ")}:${removed.join(" ")}`);
  }
  drawing = null;
  draw();
}

function draw() {
  map.overlay("hx-brush", drawing?.hexes ?? hexesOf(brush()));
  map.draw();
}

// The brush changes at the tap and not with the reply, so that the very next stroke uses it.
function takeUp(row) {
  const typed = { brush: [row], tool: ["paint"] };
  showTyped(typed);
  draw();
  return typed;
}

form.addEventListener("submit", (event) => {
  const { value: op = "", dataset } = event.submitter ?? {};
  if (!dataset?.adds && !op.startsWith("brush:")) return;
  event.preventDefault();
  if (!dataset.adds) return addOperation(op, { typed: takeUp(op.replace("brush:", "")) });
  const key = newKey();
  form.elements.brush.add(new Option(event.submitter.getAttribute("aria-label"), `${dataset.adds}-${key}`));
  addOperation(`${op}:${key}`, { typed: takeUp(`${dataset.adds}-${key}`), isDrawn: true });
}, true);

const map = stage("map-stage", { tap: () => {}, strokes: () => tool() !== "pan" && Boolean(brush()), stroke, strokeEnd });
for (const type of ["input", "editor:drawn"]) form.addEventListener(type, draw);
draw();
