// The report's replay: its buttons, slider and caption.
import { act, lengthOf, lessMotion, pause, place, radiusOn, trace } from "./acting.js";
import { draw } from "./effects.js";
import { spreadLabels } from "./labels.js";
import { reels } from "./reels.js";

const READING_MS = { shots: 1_100, move: 550, setup: 150, other: 700, reason: 500 };
const DRAGGING_MS = 150;
const FRAMES_AHEAD = 15;

const [panel, slider, speed, caption] = ["", "-at", "-speed", "-caption"].map((part) => document.getElementById(`replay${part}`));
const map = panel.querySelector(".replay-map > svg");
const last = Number(slider.max);
const film = reels(panel.dataset.film, Number(panel.dataset.reel), last);
const pieces = new Map([...map.querySelectorAll("[data-unit]")].map((piece) => [piece.dataset.unit, piece]));
const labels = new Map([...map.querySelectorAll("[data-label]")].map((label) => [label.dataset.label, label]));
const stage = { layer: draw(map.querySelector(".effects"), "g"), piece: (unit) => pieces.get(unit), leavesTrace: true };
spreadLabels(map, radiusOn(map));
const finalMap = map.cloneNode(true);

let showing = {};
let take = new AbortController();

function sinkWrecks() {
  const standing = map.querySelector("[data-unit]:not(.wreck)");
  standing?.before(...standing.parentNode.querySelectorAll(":scope > [data-unit]:not(.wreck) ~ .wreck"));
}

function pose(poses, active, moving) {
  for (const [unit, piece] of pieces) {
    const parts = [piece, labels.get(unit)].filter(Boolean);
    piece.classList.toggle("is-active", unit === active);
    for (const part of parts) part.classList.toggle("is-moving", unit === moving);
    if (poses[unit] === showing[unit]) continue;
    // The server's words and marks are for the final position.
    piece.querySelector("title")?.remove();
    piece.classList.remove("has-acted");
    for (const part of parts) part.setAttribute("display", poses[unit] ? "inline" : "none");
    if (!poses[unit]) continue;
    const [, , , left, isHurt] = poses[unit];
    for (const part of parts) {
      place(part, poses[unit]);
      part.classList.toggle("wreck", !left);
    }
    piece.classList.toggle("is-hurt", isHurt);
    piece.querySelector(".gauge-left")?.setAttribute("pathLength", 1);
    piece.querySelector(".gauge-left")?.setAttribute("stroke-dasharray", `${left} 2`);
  }
  showing = poses;
  sinkWrecks();
  stage.radius = radiusOn(map);
  spreadLabels(map, stage.radius);
}

const paragraph = (textContent, className = "") => Object.assign(document.createElement("p"), { textContent, className });

function tell(moment, { turn, lines, reason } = { turn: "Start", lines: ["The match begins."] }) {
  caption.replaceChildren(paragraph(turn, "eyebrow"), ...lines.map((line) => paragraph(line)), ...(reason ? [paragraph(`“${reason}”`, "reason")] : []));
  // It grows to hold a long reason and never shrinks, so that the page below seldom jumps.
  caption.style.minHeight = `${caption.offsetHeight}px`;
  slider.value = moment;
  slider.setAttribute("aria-valuetext", `${turn}, step ${moment} of ${last}`);
}

async function show(moment, signal, moves) {
  const { frame, before, after } = await film.at(moment);
  if (signal.aborted) throw signal.reason;
  const active = frame?.move?.unit ?? frame?.shots[0]?.unit;
  tell(moment, frame);
  stage.layer.querySelector(".trace")?.remove();
  stage.poses = before;
  if (frame && moves && !lessMotion.matches && lengthOf(frame, 1)) {
    pose(before, active, frame.move?.unit);
    await act(stage, frame, Number(speed.value), signal);
  }
  pose(after, active);
  if (frame) trace(stage, frame);
  panel.dataset.shows = moment;
  return frame;
}

function setPlaying(isPlaying) {
  panel.classList.toggle("is-playing", isPlaying);
  panel.querySelector("[data-replay=play] span").textContent = isPlaying ? "Pause" : "Play";
  // A screen reader could not keep up.
  caption.setAttribute("aria-live", isPlaying ? "off" : "polite");
}

/** Ends whatever is being shown, and runs `scene` in its place. */
async function cutTo(scene) {
  take.abort();
  const { signal } = (take = new AbortController());
  for (const animation of map.getAnimations({ subtree: true })) animation.cancel();
  stage.layer.replaceChildren();
  // A move that was cut short has left its piece at the end of it.
  showing = {};
  setPlaying(false);
  try {
    await scene(signal);
  } catch {
    if (signal.aborted) return;
    caption.replaceChildren(paragraph("That part of the replay could not be fetched. Check the connection, and try again.", "bad"));
  }
  if (!signal.aborted) setPlaying(false);
}

function readingMs(frame) {
  if (!frame) return READING_MS.setup;
  const kind = frame.shots.length ? "shots" : frame.is_setup ? "setup" : frame.move ? "move" : "other";
  return READING_MS[kind] + (frame.reason && !frame.is_setup ? READING_MS.reason : 0);
}

async function playOn(signal) {
  setPlaying(true);
  const from = Number(slider.value) % last;
  await show(from, signal, false);
  for (let moment = from + 1; moment <= last && !document.hidden; moment++) {
    film.prepare(moment + FRAMES_AHEAD);
    const frame = await show(moment, signal, true);
    if (moment < last) await pause(readingMs(frame) / Number(speed.value), signal);
  }
}

function step(by) {
  const wanted = Number(slider.value) + by;
  slider.value = wanted;
  cutTo((signal) => show(Number(slider.value), signal, by > 0 && wanted <= last));
}

const COMMANDS = {
  back: () => step(-1),
  forward: () => step(1),
  play: () => (panel.classList.contains("is-playing") ? step(0) : cutTo(playOn)),
};
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", " ": "play" };

panel.addEventListener("click", ({ target }) => COMMANDS[target.closest("[data-replay]")?.dataset.replay]?.());
panel.addEventListener("keydown", (event) => {
  const hasOwnUse = event.target.matches(event.key === " " ? "button, select" : "input, select");
  if (!KEYS[event.key] || hasOwnUse || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  COMMANDS[KEYS[event.key]]();
});
slider.addEventListener("input", () => cutTo(async (signal) => {
  // A finger that is only passing over a reel does not fetch it.
  if (!film.has(Number(slider.value))) await pause(DRAGGING_MS, signal);
  await show(Number(slider.value), signal, false);
}));

// Paper gets the final position, whatever the screen shows.
addEventListener("beforeprint", () => map.replaceWith(finalMap));
addEventListener("afterprint", () => finalMap.replaceWith(map));

if ("playsAtOnce" in panel.dataset) {
  if (!scrollY && !location.hash) panel.scrollIntoView({ block: "nearest" });
  cutTo(lessMotion.matches ? (signal) => show(0, signal, false) : playOn);
}
