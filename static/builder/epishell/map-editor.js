// Paints by rewriting the chosen plate's or objective's field; the editor then saves it like any typing.
import { carried } from "./hexes.js";
import { stage } from "./stage.js";

const form = document.getElementById("editor");
const tool = () => form.elements.tool.value;
const brush = () => form.elements.brush.value;
const field = () => form.elements[`${brush()}-hexes`] ?? form.elements[`${brush()}-hex`];
const stored = () => new Set(field()?.value.match(/\b\d{4}\b/g));
let painted = null; // The brush's hexes, during a stroke.

function stroke(hex, previous) {
  painted ??= stored();
  if (brush().startsWith("objectives")) {
    if (tool() !== "erase") painted = new Set([hex]);
  } else if (tool() === "paint") painted.add(hex);
  else if (tool() === "erase") painted.delete(hex);
  else if (previous) {
    const moved = [...painted].map((each) => carried(each, previous, hex, document.getElementById("map-drawing").dataset));
    if (moved.every(Boolean)) painted = new Set(moved);
  }
  map.overlay("hx-brush", painted);
}

function strokeEnd(kept) {
  if (kept && painted) {
    field().value = [...painted].sort().join(" ");
    field().dispatchEvent(new Event("input", { bubbles: true }));
  }
  painted = null;
  draw();
}

function draw() {
  map.overlay("hx-brush", painted ?? stored());
  map.draw();
}

const map = stage("map-stage", { tap: () => {}, strokes: () => tool() !== "pan" && Boolean(field()), stroke, strokeEnd });
for (const type of ["input", "htmx:afterSettle", "htmx:oobAfterSwap"]) form.addEventListener(type, draw);
draw();
