// The open unit's boxes. Each tap is an entry of its own, and is drawn as waiting until the server has logged it.
import { submit, unlogged } from "./entry.js";
import * as picks from "./picks.js";
import { say } from "./remark.js";
import { redraw } from "./screen.js";

const DOUBLE_TAP_MS = 500;
const GLIDE_MS = 150;
const NOTICING_MS = 700; // A finger that lands sooner than this after a row has changed was aimed at the row as it was.

const sheet = () => document.getElementById("box-sheet");
const rowOf = (element) => (element.matches("input") ? element.closest("[data-row]") : null);
const waitingTaps = () => unlogged().map(({ entry, fields }) => ({ entry, ...Object.fromEntries(fields) })).filter(({ row }) => row);

// By path: the crosses that the server last drew, and when something else than a tap changed them.
let drawn = new Map();

function paint() {
  const rows = [...document.querySelectorAll("#box-sheet [data-row]")];
  const waiting = new Map(waitingTaps().map(({ row, crossed }) => [row, Number(crossed)]));
  const before = drawn;
  drawn = new Map();
  for (const row of rows) {
    const [path, stored] = [row.dataset.row, Number(row.dataset.crossed)];
    const was = before.get(path);
    const isNews = was && was.stored !== stored && !waiting.has(path);
    drawn.set(path, { stored, changedAt: isNews ? performance.now() : was?.changedAt });
    for (const box of row.querySelectorAll("input")) {
      box.checked = Number(box.value) <= (waiting.get(path) ?? stored);
      box.classList.toggle("is-waiting", box.checked !== Number(box.value) <= stored);
    }
  }
  // Leaving a unit does not wait for the server.
  sheet()?.toggleAttribute("hidden", picks.get("boxes")?.split("-")[0] !== sheet().dataset.unit);
}

document.addEventListener("change", ({ target: box }) => {
  const row = rowOf(box);
  if (!row) return;
  const crossed = Number(box.value) - (box.checked ? 0 : 1);
  const follows = waitingTaps().map(({ entry }) => ["follows", entry]);
  submit(box.form, null, [["row", row.dataset.row], ["crossed", String(crossed)], ...follows]);
  paint();
});
// Enter in a checkbox sends its form in some browsers.
document.addEventListener("submit", (event) => sheet()?.contains(event.target) && event.preventDefault(), true);

// The browser cancels a pointer that scrolls. The touch that stops what then glides on is no tap.
let hasPanned = false;
let glidedAt = -Infinity;
let stopsGlide = false;
addEventListener("pointercancel", () => (hasPanned = true), true);
addEventListener("scroll", (event) => hasPanned && (glidedAt = event.timeStamp), true);
addEventListener("pointerdown", (event) => {
  stopsGlide = event.timeStamp - glidedAt < GLIDE_MS;
  hasPanned = false;
}, true);

// A label passes its click on with no count of taps, so the click itself cannot tell a finger from a key.
let isKey = false;
for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (isKey = type === "keydown"), true);

let last = {};
document.addEventListener("click", (event) => {
  const box = event.target;
  const row = rowOf(box);
  if (!row) return;
  const isStray = !isKey && (stopsGlide || (last.box === box && event.timeStamp - last.at < DOUBLE_TAP_MS));
  const isOvertaken = performance.now() - drawn.get(row.dataset.row)?.changedAt < NOTICING_MS;
  if (isStray || isOvertaken) event.preventDefault();
  else last = { box, at: event.timeStamp };
  if (isOvertaken && !isStray) say("Not logged: those boxes had just changed. Check them, and tap again.");
});

let wantsFocus = false;

function choose(chosen) {
  const unit = sheet()?.dataset.unit;
  picks.put("boxes", chosen);
  wantsFocus = Boolean(chosen);
  if (!chosen) document.querySelector(`#board button[data-boxes="${unit}"]`)?.focus({ preventScroll: true });
  paint();
  redraw();
}

// A unit's whole record opens its boxes, but for the other controls in it.
document.addEventListener("click", ({ target }) => {
  const chosen = target.closest("[data-boxes], a, button, summary")?.dataset.boxes;
  if (chosen !== undefined) choose(chosen);
});
document.addEventListener("keydown", ({ key, target }) => key === "Escape" && sheet()?.contains(target) && choose(""));

document.addEventListener("entry:over", paint);
document.addEventListener("board:drawn", () => {
  paint();
  if (!wantsFocus || !sheet() || sheet().hidden) return;
  wantsFocus = false;
  document.getElementById("box-title").focus({ preventScroll: true });
});
