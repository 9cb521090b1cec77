// The live table: fits it to the window, and wires its buttons and keys.
import * as camera from "./camera.js";
import * as choosing from "./choosing.js";
import "./finishing.js";
import { listen } from "./gestures.js";

const PAN_PX = 60;
const DRIFT_PX = 80;
const ZOOMS = { in: () => camera.zoom(1.5), out: () => camera.zoom(1 / 1.5), whole: camera.toggleWhole };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const byId = (id) => document.getElementById(id);
const press = (selector) => () => byId("fm-dock").querySelector(selector)?.click();
const KEYS = {
  "+": ZOOMS.in, "=": ZOOMS.in, "-": ZOOMS.out, 0: ZOOMS.whole,
  q: press("[data-turn='-1']"), e: press("[data-turn='1']"), n: choosing.nextMech, t: choosing.nextTarget,
  r: () => choosing.look(camera.stage().dataset.target || camera.stage().dataset.chosen),
  s: press("#fm-stand"), enter: press(".primary"), escape: choosing.startAgain,
};

const screenTop = () => document.querySelector("main > .messages, #screen, main > .stack").getBoundingClientRect().top;

/** The bars above the board are the shell's, and come and go. */
function fit() {
  const above = Math.min(byId("fm-play").getBoundingClientRect().top - screenTop(), innerHeight / 2);
  document.documentElement.style.setProperty("--above-table", `${Math.round(above)}px`);
  camera.follow();
  camera.tidyLabels();
}

/** The site's own bar makes way, so that the main button is in sight. A player who has gone further down is left there. */
function fillWindow() {
  if (screenTop() > -DRIFT_PX && ["", "#go"].includes(location.hash)) scrollBy(0, screenTop());
}

let current = null;
function showCurrentCard() {
  const card = document.querySelector(".fm-strip [aria-current]")?.parentElement;
  const strip = card?.parentElement;
  const key = card && `${card.id} ${card.offsetLeft} ${card.offsetTop}`;
  if (card && key !== current) strip.scrollTo(card.offsetLeft - (strip.clientWidth - card.offsetWidth) / 2, card.offsetTop - strip.clientHeight / 2);
  current = key;
}

function draw() {
  fit();
  fillWindow();
  showCurrentCard();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#fm-play button[type=button]:not([aria-disabled])");
  if (button?.dataset.zoom) ZOOMS[button.dataset.zoom]();
  else if (button?.dataset.turn) choosing.turn(Number(button.dataset.turn));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && event.target.closest("#fm-shown, #fm-dock")) choosing.look("");
  if (event.target !== camera.stage() || event.ctrlKey || event.metaKey || event.altKey) return;
  const [arrow, act] = [ARROWS[event.key], KEYS[event.key.toLowerCase()]];
  if (!arrow && !act) return;
  event.preventDefault();
  // A key that is held down confirms one step, and not those that follow.
  if (act) return (event.repeat && event.key === "Enter") || act();
  if (event.shiftKey || !camera.stage().dataset.chosen) scrollBy(0, camera.pan(-arrow[0] * PAN_PX, -arrow[1] * PAN_PX));
  else choosing.nudge(...arrow);
});

listen(choosing);
// By then an animation has begun, if there is to be one.
document.addEventListener("board:drawn", () => queueMicrotask(draw));
document.addEventListener("board:still", fit);
addEventListener("resize", fit);
new ResizeObserver(() => requestAnimationFrame(fit)).observe(byId("main"));
draw();
