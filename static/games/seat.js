// A seat's page: wires the board's forms and links, follows the other screens, and keeps this one awake.
import { byApp, isBusy, resume, submit } from "./entry.js";
import { isEcho } from "./pad.js";
import { pick, pickFrom, redraw, say, screen, seen, showLost } from "./screen.js";
import { device } from "./store.js";
import * as typed from "./typed.js";

const POLL_MS = 800;
let behind = false;
let lastEntry = -Infinity;

async function draw() {
  behind = !(await redraw());
}

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || !screen().contains(event.target)) return;
  event.preventDefault();
  if (event.target.getAttribute("method") === "post") submit(event.target, event.submitter);
});

// The second half of a double tap would land on whatever the first half has just put there.
document.addEventListener("click", (event) => {
  if (isEcho(event, lastEntry) && screen().contains(event.target)) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-pick]");
  const kind = event.target.closest("[data-by-app]")?.dataset.byApp;
  if (kind) {
    device.set(kind, !byApp(kind));
    drawSwitches();
  } else if (link && !event.defaultPrevented && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    typed.forget([...document.querySelectorAll("form[data-live]")].map((form) => form.getAttribute("id")));
    pick(new URL(link.getAttribute("href"), location).search);
    say("");
    draw();
  }
});

let typing;
for (const type of ["input", "change"]) {
  document.addEventListener(type, ({ target }) => {
    if (!target.form || !screen().contains(target)) return;
    typed.remember(target);
    if (!("live" in target.form.dataset)) return;
    pickFrom(target.form);
    clearTimeout(typing);
    if (type === "change") draw();
    else typing = setTimeout(draw, 300);
  });
}

function drawSwitches() {
  for (const button of document.querySelectorAll("[data-by-app]")) {
    button.setAttribute("aria-checked", byApp(button.dataset.byApp));
  }
}

document.addEventListener("board:drawn", drawSwitches);
document.addEventListener("entry:over", () => {
  lastEntry = performance.now();
  clearTimeout(typing);
  drawSwitches();
});

async function poll() {
  if (!document.hidden) {
    try {
      const reply = await fetch(screen().dataset.news, { signal: AbortSignal.timeout?.(5_000) });
      if (reply.ok && Number(await reply.text()) !== seen()) behind = true;
      showLost(reply.status >= 500);
      if (reply.status === 404) say("This match was deleted, or this link was replaced. Ask its host for a new one.");
      else if (reply.ok && behind && !isBusy() && !("drawing" in screen().dataset)) await draw();
    } catch {
      showLost(true);
    }
  }
  setTimeout(poll, POLL_MS);
}

// The browser drops the lock whenever the page is hidden, and some grant it only after a tap.
let lock = null;
async function stayAwake() {
  const wanted = !document.hidden && !("ended" in screen().dataset);
  if (!wanted) lock?.release();
  else if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen").catch(() => null);
}
for (const type of ["visibilitychange", "board:drawn"]) document.addEventListener(type, stayAwake);

typed.putBack(screen());
drawSwitches();
stayAwake();
resume();
setTimeout(poll, POLL_MS);
document.body.dataset.ready = "";
