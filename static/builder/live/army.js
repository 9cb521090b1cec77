// The whole army on the page: shows a game's marks, and adds up what is left.
import { showPanels } from "./panels.js";
import { setText, Sheet } from "./sheet.js";

const BUILT_AT_ONCE = 24;

export const state = JSON.parse(document.getElementById("live-state").textContent);
export const sheets = [...document.querySelectorAll("[data-unit]")].map((section) => new Sheet(section, state.plans, Boolean(state.game)));
export const sheetAt = (element) => sheets[element.closest("[data-unit], [data-row]").id.split("-")[1] - 1];

const shown = new Map();

function addUp() {
  const standing = sheets.filter((sheet) => !sheet.unit.fate);
  const totals = {
    turn: shown.get("turn") || 1,
    standing: standing.length,
    points: standing.reduce((sum, sheet) => sum + sheet.points, 0),
  };
  for (const element of document.querySelectorAll("[data-total]")) setText(element, String(totals[element.dataset.total]));
  const advice = document.getElementById("all-acted");
  if (advice) advice.hidden = !standing.length || !standing.every((sheet) => sheet.hasActed);
}

export function show(marks) {
  const touched = new Set();
  function put(box, value) {
    if ((shown.get(box) ?? 0) === value) return;
    shown.set(box, value);
    const [place, track, number] = box.split(".");
    sheets[place - 1]?.unit.set(track, Number(number), value);
    touched.add(sheets[place - 1]);
  }
  for (const box of shown.keys()) if (!marks[box]) put(box, 0);
  for (const box in marks) put(box, marks[box][1]);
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
