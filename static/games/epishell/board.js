// Turns taps on the map into the board's own links and forms, and counts an allotment as it is made.
import { stage } from "../../builder/epishell/stage.js";

const CLEARANCE = 40;
const byId = (id) => document.getElementById(id);
const deployable = () => [...document.querySelectorAll(".ep-deploy [name=unit]")];
let followed = "";

function tap(hex) {
  const named = document.querySelector(`.ep-board [data-hex="${hex}"]`);
  const form = byId("ep-step");
  if (named) named.click();
  else if (form?.dataset.hexes.split(" ").includes(hex)) {
    form.elements.to.value = hex;
    form.requestSubmit();
  }
}

const map = stage("ep-stage", { tap, describe: (hex) => JSON.parse(byId("ep-drawing").dataset.readouts)[hex] });

const given = (form, order) => form.querySelectorAll(`[value=${order}]:checked`).length;

function drawTally() {
  const form = document.querySelector(".ep-allot");
  if (!form) return;
  const [fire, move] = [given(form, "fire"), given(form, "move")];
  const undecided = [...form.querySelectorAll(".ep-order")].filter((row) => !row.querySelector(":checked")).length;
  byId("ep-tally").textContent = `${fire} FIRE and ${move} MOVE`;
  byId("ep-seal").dataset.ask = !(fire + move) ? "Seal with nothing allotted? None of your units will act in this Circuit."
    : undecided ? `Seal with actions left over? ${undecided} of your units will not act in this Circuit.`
    : "";
}

/** Once one kind of action is used up, the units still undecided get the other. */
function fillIn(form, order) {
  const [most, other] = [Number(form.dataset.most), order === "fire" ? "move" : "fire"];
  if (order === "none" || given(form, order) !== most) return;
  for (const row of form.querySelectorAll(".ep-order:not(:has(:checked))")) {
    if (given(form, other) < most) row.querySelector(`[value=${other}]`).click();
  }
}

/** Scrolls no further than it takes to bring the acting unit clear of the bars above and below. */
function uncover() {
  const parts = [document.querySelector(".hx-acting"), byId("go-bar"), byId("ep-bar")];
  const isBeside = getComputedStyle(byId("ep-map")).position === "absolute";
  if (isBeside || parts.includes(null)) return;
  const [unit, above, below] = parts.map((part) => part.getBoundingClientRect());
  scrollBy(0, Math.max(0, unit.bottom + CLEARANCE - below.top) + Math.min(0, unit.top - CLEARANCE - above.bottom));
}

function draw() {
  const chosen = deployable().find((radio) => radio.checked);
  map.overlay("hx-chosen", chosen ? [chosen.dataset.hex] : []);
  const focus = chosen?.dataset.hex ?? byId("ep-stage").dataset.focus;
  map.draw();
  if (focus && focus !== followed) {
    map.lookAt(focus);
    uncover();
  }
  followed = focus;
  drawTally();
  const now = document.querySelector(".ep-queue [aria-current]");
  if (now) now.parentElement.scrollLeft = now.offsetLeft - now.parentElement.clientWidth / 2;
}

document.addEventListener("change", ({ target }) => {
  if (target.matches(".ep-allot [type=radio]")) fillIn(target.form, target.value);
  if (target.matches(".ep-allot *, .ep-deploy *")) draw();
});
document.addEventListener("board:drawn", draw);
draw();
