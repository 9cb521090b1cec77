// The whole army on the page: shows a game's marks, and adds up what is left.
import { showPanels } from "./panels.js";
import { setText, Sheet } from "./sheet.js";

const BUILT_AT_ONCE = 24;

export const state = JSON.parse(document.getElementById("live-state").textContent);
export const sheets = [...document.querySelectorAll("[data-unit]")].map((section) => new Sheet(section, state.plans, Boolean(state.game)));
export const sheetAt = (element) => sheets[element.closest("[data-unit], [data-row]").id.split("-")[1] - 1];

const shown = new Map();
const figures = document.querySelectorAll("[data-total]");

function addUp() {
  const standing = sheets.filter((sheet) => !sheet.unit.fate);
  const totals = {
    turn: shown.get("turn") || 1,
    standing: standing.length,
    points: standing.reduce((sum, sheet) => sum + sheet.points, 0),
  };
  for (const element of figures) setText(element, String(totals[element.dataset.total]));
  const advice = document.getElementById("all-acted");
  if (advice) advice.hidden = !standing.length || !standing.every((sheet) => sheet.hasActed);
}

// With `boxes`, nothing else has changed.
export function show(marks, boxes = [...shown.keys(), ...Object.keys(marks)]) {
  const touched = new Set();
  for (const box of boxes) {
    const value = marks[box]?.[1] ?? 0;
    if ((shown.get(box) ?? 0) === value) continue;
    shown.set(box, value);
    const [place, track, number] = box.split(".");
    sheets[place - 1]?.unit.set(track, Number(number), value);
    touched.add(sheets[place - 1]);
  }
  for (const sheet of touched) sheet?.redraw();
  if (touched.size) addUp();
}

// A large army's boxes are made as they come near.
const nearing = new IntersectionObserver(
  (entries) => entries.forEach((entry) => entry.isIntersecting && sheetAt(entry.target).build()),
  { root: document.querySelector(".live-deck"), rootMargin: "100%" },
);
for (const [at, sheet] of sheets.entries()) {
  if (at < BUILT_AT_ONCE) {
    sheet.build();
  } else {
    sheet.redraw();
    nearing.observe(sheet.section);
  }
}
addUp();
showPanels();
