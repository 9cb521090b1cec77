// A hex map that pans and zooms, and takes taps, strokes and keys. The editor and the board both use it.
// The server may replace the drawing at any time, so all that is remembered lives here.
import { centre, hexAt, hexUnder, outlines, placeOf } from "./hexes.js";

const TAP_SLOP = 8;
const FEWEST_UNITS_ACROSS = 230;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * `tap(hex)` gets a tap or a key. While `strokes()` holds, one pointer calls `stroke(hex, previous)` instead
 * of panning, with no `previous` at first, and then `strokeEnd(kept)`. `describe(hex)` adds to the readout.
 */
export function stage(id, { tap, strokes = () => false, stroke, strokeEnd, describe = () => "" }) {
  const element = () => document.getElementById(id);
  const svg = () => element().querySelector("svg");
  const size = () => element().querySelector("[data-columns]").dataset;
  const pointers = new Map();
  const view = { zoom: 1, x: 0.5, y: 0.5 }; // The middle of what is shown, as shares of the whole.
  let gesture = null;
  let cursor = "0101";

  const whole = () => (svg().dataset.whole ??= svg().getAttribute("viewBox")).split(" ").map(Number);
  const pointAt = ({ x, y }) => new DOMPoint(x, y).matrixTransform(svg().getScreenCTM().inverse());
  const hexAtPointer = (pointer) => hexUnder(pointAt(pointer), size());

  function overlay(name, hexes) {
    let path = svg().querySelector(`.${name}`);
    if (!path) path = svg().appendChild(document.createElementNS(svg().namespaceURI, "path"));
    path.setAttribute("class", name);
    path.setAttribute("d", outlines(hexes));
  }

  function draw() {
    if (!element()) return;
    const [left, top, width, height] = whole();
    view.zoom = clamp(view.zoom, 1, Math.max(1, width / FEWEST_UNITS_ACROSS));
    const half = 0.5 / view.zoom;
    [view.x, view.y] = [clamp(view.x, half, 1 - half), clamp(view.y, half, 1 - half)];
    const box = [left + (view.x - half) * width, top + (view.y - half) * height, width / view.zoom, height / view.zoom];
    svg().setAttribute("viewBox", box.join(" "));
    // With the whole map in view there is nothing to pan, so a finger may scroll the page.
    element().classList.toggle("holds-touch", view.zoom > 1 || strokes());
    const [column, row] = placeOf(cursor);
    cursor = hexAt(Math.min(column, size().columns), Math.min(row, size().rows));
    overlay("hx-cursor", [cursor]);
  }

  /** Zooms by a factor, while the point of the map that was under `from` comes to lie under `to`. */
  function shift(from, to, factor = 1) {
    const held = pointAt(from);
    view.zoom *= factor;
    draw();
    const [found, [, , width, height]] = [pointAt(to), whole()];
    view.x += (held.x - found.x) / width;
    view.y += (held.y - found.y) / height;
    draw();
  }

  function readOut(hex) {
    const contents = JSON.parse(size().contents).filter(([, hexes]) => hexes.includes(hex));
    const words = [`Hex ${hex}`, ...contents.map(([name]) => name), describe(hex)].filter(Boolean);
    document.getElementById("hex-readout").textContent = words.join(" · ");
  }

  function lookAt(hex, onlyIfHidden = true) {
    cursor = hex;
    const [{ x, y }, [left, top, width, height]] = [centre(hex), whole()];
    const wanted = { x: (x - left) / width, y: (y - top) / height };
    for (const axis of ["x", "y"]) {
      if (!onlyIfHidden || Math.abs(wanted[axis] - view[axis]) > 0.4 / view.zoom) view[axis] = wanted[axis];
    }
    draw();
  }

  function strokeTo(from, to) {
    // A quick stroke reports few points, so fill in the hexes between them.
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 4) || 1;
    for (let step = 1; step <= steps; step++) {
      const hex = hexAtPointer({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
      if (!hex || hex === gesture.hex) continue;
      stroke(hex, gesture.hex);
      readOut((cursor = gesture.hex = hex));
    }
  }

  const inside = (event) => element()?.contains(event.target);

  document.addEventListener("pointerdown", (event) => {
    if (!inside(event) || event.button === 2) return;
    const at = { x: event.clientX, y: event.clientY };
    element().setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    if (pointers.size > 1) {
      if (gesture.kind === "stroke") strokeEnd(false);
      gesture = { kind: "pan" };
    } else {
      gesture = { kind: event.button ? "pan" : strokes() ? "stroke" : "tap", start: at };
      if (gesture.kind === "stroke") strokeTo(at, at);
    }
  });

  document.addEventListener("pointermove", (event) => {
    const [was, at] = [pointers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!was) {
      const hex = inside(event) && event.pointerType === "mouse" && hexAtPointer(at);
      return hex && hex !== cursor && readOut((cursor = hex));
    }
    pointers.set(event.pointerId, at);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const between = (point) => ({ x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
      const apart = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      return shift(between(was), between(at), apart(at) / apart(was));
    }
    if (gesture.kind === "stroke") return strokeTo(was, at);
    if (gesture.kind === "tap" && Math.hypot(at.x - gesture.start.x, at.y - gesture.start.y) > TAP_SLOP) gesture.kind = "pan";
    if (gesture.kind === "pan") shift(was, at);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    document.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId) || pointers.size) return;
      if (gesture.kind === "stroke") strokeEnd(type === "pointerup");
      const hex = gesture.kind === "tap" && type === "pointerup" && hexAtPointer(gesture.start);
      if (!hex) return;
      readOut((cursor = hex));
      tap(hex);
    });
  }

  document.addEventListener("wheel", (event) => {
    if (!inside(event) || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const at = { x: event.clientX, y: event.clientY };
    shift(at, at, Math.exp(-clamp(event.deltaY, -30, 30) / 100));
  }, { passive: false });

  document.addEventListener("click", (event) => {
    const factor = event.target.closest("[data-zoom]")?.dataset.zoom;
    if (!factor) return;
    view.zoom *= factor;
    draw();
    if (factor > 1 && cursor !== "0101") lookAt(cursor, false);
  });

  document.addEventListener("keydown", (event) => {
    if (event.target !== element() || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (!arrow && ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    const [previous, [column, row]] = [cursor, placeOf(cursor)];
    if (arrow) lookAt(hexAt(clamp(column + arrow[0], 1, size().columns), clamp(row + arrow[1], 1, size().rows)));
    readOut(cursor);
    if (!strokes()) return arrow || tap(cursor);
    if (arrow && !event.shiftKey) return;
    if (arrow) stroke(previous);
    stroke(cursor, arrow && previous);
    strokeEnd(true);
  });

  return { draw, overlay, lookAt };
}
