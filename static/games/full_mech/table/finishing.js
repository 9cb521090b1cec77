// Carries this screen's own activation on: to the target that it was aimed at, and to its end when nothing can fire.
// It does so once, so an undo is not undone again.
import * as picks from "../../picks.js";
import { stage } from "./camera.js";
import { chooseTarget } from "./choosing.js";

const READING_MS = 1_100;
const NOTICING_MS = 600;

let own = null;
let timer;
let finishedAt = -Infinity;

document.addEventListener("submit", ({ target: form }) => {
  const id = form.getAttribute("id");
  clearTimeout(timer);
  const step = ["fm-path", "fm-fire", "advised"].includes(id) && document.querySelector("#fm-path, #fm-fire");
  if (step) own = { unit: step.elements.unit.value, target: id === "fm-path" && picks.get("target") };
  else if (id !== "fm-threshold") own = null;
}, true);

function finish() {
  const form = document.getElementById("fm-finish");
  const isBusy = "sending" in document.body.dataset || "animating" in document.documentElement.dataset;
  if (!form || form.elements.unit.value !== own?.unit || isBusy) return;
  document.addEventListener("entry:over", () => (finishedAt = performance.now()), { once: true });
  form.requestSubmit(form.querySelector("button"));
}

// A finger that was on its way to Done must not make the next mech stand.
document.addEventListener("click", (event) => {
  if (event.target.closest("#fm-path") && performance.now() - finishedAt < NOTICING_MS) event.preventDefault();
});

function carryOn() {
  clearTimeout(timer);
  if (!own) return;
  const { mode, target } = stage().dataset;
  if (mode === "finish") timer = setTimeout(finish, document.getElementById("fm-struck") ? READING_MS : 0);
  if (mode !== "attack" || !own.target) return;
  const wanted = own.target;
  own.target = null;
  const canBeShot = document.querySelector(`#fm-shot-${wanted} > :not(.is-barred)`);
  if (wanted !== target && canBeShot) chooseTarget(wanted);
}

for (const type of ["board:drawn", "board:still", "entry:over"]) document.addEventListener(type, carryOn);
