// Marking boxes by tap, key or drag.
import { sheetAt } from "./army.js";
import { swipe } from "./panels.js";
import { say } from "./status.js";

const DOUBLE_TAP_MS = 300;
const DRAG_PX = 14;
const SWIPE_PX = 60;
const FLICK_MS = 160;
const SWEEP_PX = 200;
const SWEEP_PX_A_MS = 0.7;
const LIFT_MS = 80;

// What it means to give `value` to a run of boxes.
function valuesOf(sheet, boxes, value) {
  const { unit } = sheet;
  const run = boxes.map((box) => sheet.boxes.get(box));
  const [{ track, number: first }] = run;
  if (track.fills) return unit.filled(track.key, value ? run.at(-1).number : first - 1);
  return Object.fromEntries(run.map((each) => [unit.box(each.track.key, each.number), value]));
}

// Boxes fill much of a phone's screen, so a swipe often starts on one. A finger that crosses them off goes
// rightward, and comes to rest on the last.
function isSwipe(drag, { clientX, clientY, timeStamp, pointerType }) {
  const across = clientX - drag.x;
  if (pointerType === "mouse" || Math.abs(across) < Math.max(SWIPE_PX, 2 * Math.abs(clientY - drag.y))) return false;
  const lately = drag.trail.find(({ at }) => timeStamp - at > LIFT_MS) ?? drag;
  const isSweep = Math.abs(across) > SWEEP_PX && Math.abs(clientX - lately.x) > SWEEP_PX_A_MS * (timeStamp - lately.at);
  return isSweep || timeStamp - drag.at < FLICK_MS || (across < 0 && drag.value && !(drag.to > drag.from));
}

export function watchBoxes(mark) {
  const deck = document.querySelector(".live-deck");
  let drag = null;
  let isTouch = false;
  let last = {};

  function markRun(boxes, value) {
    const sheet = sheetAt(boxes[0]);
    mark(sheet, valuesOf(sheet, boxes, Number(value)), `${sheet.name}, ${sheet.boxes.get(boxes[0]).track.label}`);
  }

  deck.addEventListener("click", (event) => {
    if (!event.target.matches(".live-box")) return;
    const isEcho = isTouch && event.target === last.box && event.timeStamp - last.at < DOUBLE_TAP_MS;
    if (isEcho) event.preventDefault();
    else last = { box: event.target, at: event.timeStamp };
  });
  deck.addEventListener("change", ({ target }) => target.matches(".live-box") && markRun([target], target.checked));
  deck.addEventListener("keydown", () => (isTouch = false));

  deck.addEventListener("pointerdown", ({ target, pointerType, isPrimary, button, clientX: x, clientY: y, timeStamp: at }) => {
    isTouch = pointerType !== "mouse";
    if (!isPrimary || button || !target.matches(".live-track .live-box")) return;
    const among = [...(target.closest("[data-drag]") ?? target.closest(".live-track")).querySelectorAll(".live-box")];
    drag = { sheet: sheetAt(target), among, from: among.indexOf(target), value: !target.checked, run: [], trail: [], x, y, at };
  });

  // Nothing is marked until the finger lifts, since the browser may yet take the drag for a scroll.
  addEventListener("pointermove", ({ isPrimary, clientX, clientY, timeStamp }) => {
    if (!drag || !isPrimary || (!drag.run.length && Math.hypot(clientX - drag.x, clientY - drag.y) < DRAG_PX)) return;
    drag.trail.unshift({ x: clientX, at: timeStamp });
    const to = drag.among.indexOf(document.elementFromPoint(clientX, clientY));
    if (to < 0) return;
    drag.to = to;
    drag.run = to === drag.from ? [] : drag.among.slice(Math.min(drag.from, to), Math.max(drag.from, to) + 1);
    drag.sheet.redraw();
    for (const box of drag.run) box.checked = drag.value;
  });

  function endDrag(event) {
    if (!drag || !event.isPrimary) return;
    const { sheet, run, value, x } = drag;
    const isLifted = event.type === "pointerup";
    if (isLifted && isSwipe(drag, event)) {
      swipe(Math.sign(x - event.clientX));
    } else if (isLifted && run.length) {
      markRun(run, value);
      say(`${sheet.name}: ${run.length} boxes ${value ? "marked" : "rubbed out"}.`);
    }
    drag = null;
    if (run.length) sheet.redraw();
  }
  addEventListener("pointerup", endDrag);
  addEventListener("pointercancel", endDrag);
}
