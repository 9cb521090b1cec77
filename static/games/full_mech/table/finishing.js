// Carries this screen's own activation on: to the target that it was aimed at, and to its end when nothing can fire.
// It does so once, so an undo is not undone again.
import * as picks from "../../picks.js";
import { redraw } from "../../screen.js";
import { stage } from "./camera.js";
import { chooseTarget } from "./choosing.js";

const READING_MS = 1_100;

let own = null;
let timer;
let isFinishing = false;
// A press that was meant to end one activation must not make the next mech stand, however late it comes.
let awaitsChoice = false;

document.addEventListener("submit", ({ target: form }) => {
  const id = form.getAttribute("id");
  clearTimeout(timer);
  awaitsChoice = isFinishing;
  const step = ["fm-path", "fm-fire", "advised"].includes(id) && document.querySelector("#fm-path, #fm-fire");
  if (step) own = { unit: step.elements.unit.value, target: id === "fm-path" && picks.get("target") };
  else if (id !== "fm-threshold") own = null;
}, true);

function finish() {
  const form = document.getElementById("fm-finish");
  const isBusy = "sending" in document.body.dataset || "animating" in document.documentElement.dataset;
  if (!form || form.elements.unit.value !== own?.unit || isBusy) return;
  isFinishing = true;
  form.requestSubmit(form.querySelector("button"));
  if (!("sending" in document.body.dataset)) handBack();
}

/** Until the next redraw, the main button is only a notice. It keeps the focus, which a disabled one would lose. */
function standDown(title, note) {
  const button = document.getElementById("fm-confirm");
  button.setAttribute("aria-disabled", "true");
  button.querySelector("span").textContent = title;
  if (note) button.querySelector("small").textContent = note;
}

document.addEventListener("click", (event) => {
  if (event.target.closest("#fm-confirm[aria-disabled]")) event.preventDefault();
  else if (stage().dataset.mode === "move" && event.target.closest("#fm-play a[data-pick]")) awaitsChoice = false;
}, true);

/** If Done did not get through, it is the player's to press. */
function handBack() {
  isFinishing = false;
  if (!own && document.querySelector("#fm-finish [aria-disabled]")) redraw();
}

document.addEventListener("entry:over", handBack);

function carryOn() {
  clearTimeout(timer);
  const { mode, target } = stage().dataset;
  if (mode === "move" && awaitsChoice && !picks.get("unit")) {
    standDown("Choose a move", "Tap the table, or Stand, Walk or Run");
    document.getElementById("fm-stand").removeAttribute("aria-current");
  }
  const endsItself = mode === "finish" && (isFinishing || document.getElementById("fm-finish").elements.unit.value === own?.unit);
  if (endsItself) standDown("Ending its activation…");
  if (!own) return;
  if (endsItself) timer = setTimeout(finish, document.getElementById("fm-struck") ? READING_MS : 0);
  if (mode !== "attack" || !own.target) return;
  const wanted = own.target;
  own.target = null;
  const canBeShot = document.querySelector(`#fm-shot-${wanted} > :not(.is-barred)`);
  if (wanted !== target && canBeShot) chooseTarget(wanted);
}

for (const type of ["board:drawn", "board:still", "entry:over"]) document.addEventListener(type, carryOn);
