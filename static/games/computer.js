// Asks the server for the computer's next activation, once the last one has been seen. Asking twice is safe: a nudge
// counts only for the event that it names.
import { showNews } from "./account.js";
import { byApp, isBusy } from "./entry.js";
import { redraw, screen, SCRIPTED, seen } from "./screen.js";

const PAUSE_MS = 400;
const MS_A_CHARACTER = 8;
const LONGEST_PAUSE_MS = 2_000;
const LONGEST_ANIMATION_MS = 8_000;
const RETRY_MS = 1_000;
const SLOWEST_RETRY_MS = 15_000;
const STUCK_RETRY_MS = 60_000;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let timer;
let isAsking = false;
let wasAnimating = false;
let failures = 0;
let retryAt = 0;
// The latest event that was drawn, when it came to rest, and how much there was to read.
let shown = { seen: seen(), at: performance.now(), characters: 0 };

const isDue = () => "computer" in screen().dataset && "computersGo" in screen().dataset;
const isAnimating = () => "animating" in document.documentElement.dataset;

function pause() {
  // While both sides act at once, there is nothing to wait for.
  if (byApp("haste") || "myGo" in screen().dataset) return 0;
  wasAnimating ||= isAnimating();
  if (isAnimating()) return LONGEST_ANIMATION_MS;
  return Math.min(PAUSE_MS + shown.characters * MS_A_CHARACTER, LONGEST_PAUSE_MS) / (reducedMotion.matches ? 2 : 1);
}

function plan() {
  clearTimeout(timer);
  if (isAsking || !isDue() || document.hidden) return;
  timer = setTimeout(nudge, Math.max(shown.at + pause(), retryAt) - performance.now());
}

function showTrouble(text) {
  const notice = document.getElementById("computer-trouble");
  if (!notice) return;
  if (notice.firstElementChild.textContent !== text) notice.firstElementChild.textContent = text;
  notice.hidden = !text;
}

/** Resolves to what went wrong, if anything did, and perhaps to how long to wait. */
async function ask() {
  try {
    const options = { method: "POST", body: new URLSearchParams({ seen: seen() }), headers: SCRIPTED, signal: AbortSignal.timeout(20_000) };
    const reply = await fetch(screen().dataset.computer, options);
    if (reply.ok) return { trouble: (await reply.json()).stuck, wait: STUCK_RETRY_MS };
    const wait = Number(reply.headers.get("Retry-After")) * 1_000;
    return { trouble: `The server ${wait ? "is busy" : "could not answer"}. The computer will try again by itself.`, wait };
  } catch {
    return { trouble: "The server cannot be reached. The computer will play as soon as it can." };
  }
}

async function nudge() {
  // The end of the player's own entry plans again.
  if (isAsking || isBusy() || !isDue()) return;
  isAsking = true;
  const asked = seen();
  const { trouble, wait } = await ask();
  if (!isBusy()) await redraw();
  if (seen() === asked) {
    retryAt = performance.now() + ((trouble && wait) || Math.min(RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS));
    showTrouble(trouble ?? "");
  }
  isAsking = false;
  plan();
}

function retryNow() {
  retryAt = 0;
  plan();
}

document.addEventListener("board:drawn", () => {
  if (seen() !== shown.seen) {
    const characters = showNews(shown.seen).reduce((sum, each) => sum + each.textContent.replace(/\s+/g, " ").length, 0);
    shown = { seen: seen(), at: performance.now(), characters };
    failures = retryAt = 0;
    showTrouble("");
  }
  // Every other script has to have heard of this drawing, and begun its animation.
  setTimeout(plan);
});
document.addEventListener("board:still", () => {
  if (wasAnimating) shown.at = performance.now();
  wasAnimating = false;
  setTimeout(plan);
});
for (const type of ["entry:over", "visibilitychange"]) document.addEventListener(type, plan);
addEventListener("online", retryNow);
document.addEventListener("click", (event) => event.target.closest("#nudge") && retryNow());
