// Marking boxes by tap, key or drag.
import { sheetAt } from "./army.js";

const DOUBLE_TAP_MS = 300;
const DRAG_PX = 14;

// What it means to give `value` to a run of boxes.
function valuesOf(sheet, boxes, value) {
  const { unit } = sheet;
  const run = boxes.map((box) => sheet.boxes.get(box));
  const [{ track, number: first }] = run;
  if (track.fills) return unit.filled(track.key, value ? run.at(-1).number : first - 1);
  return Object.fromEntries(run.map((each) => [unit.box(each.track.key, each.number), value]));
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

  deck.addEventListener("pointerdown", ({ target, pointerType, isPrimary, button, clientX, clientY }) => {
    isTouch = pointerType !== "mouse";
    if (!isPrimary || button || !target.matches(".live-track .live-box")) return;
    const among = [...(target.closest("[data-drag]") ?? target.closest(".live-track")).querySelectorAll(".live-box")];
    drag = { sheet: sheetAt(target), among, from: among.indexOf(target), value: !target.checked, run: [], x: clientX, y: clientY };
  });

  // Nothing is marked until the finger lifts, since the browser may yet take the drag for a scroll.
  addEventListener("pointermove", ({ isPrimary, clientX, clientY }) => {
    if (!drag || !isPrimary || (!drag.run.length && Math.hypot(clientX - drag.x, clientY - drag.y) < DRAG_PX)) return;
    const to = drag.among.indexOf(document.elementFromPoint(clientX, clientY));
    if (to < 0) return;
    drag.run = to === drag.from ? [] : drag.among.slice(Math.min(drag.from, to), Math.max(drag.from, to) + 1);
    drag.sheet.draw();
    for (const box of drag.run) box.checked = drag.value;
  });

  function endDrag({ type, isPrimary }) {
    if (!drag || !isPrimary) return;
    const { sheet, run, value } = drag;
    drag = null;
    if (!run.length) return;
    if (type === "pointerup") markRun(run, value);
    sheet.draw();
  }
  addEventListener("pointerup", endDrag);
  addEventListener("pointercancel", endDrag);
}
