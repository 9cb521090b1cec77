// A seat's page: wires the board's forms and links, follows the other screens, and keeps this one awake.
import "./advice.js";
import "./boxes.js";
import "./computer.js";
import { byApp, isBusy, setByApp, submit, workThrough } from "./entry.js";
import * as picks from "./picks.js";
import { clear, clearPassing, say } from "./remark.js";
import { adopt, isLost, redraw, screen, seen, showLost, showsPicks, step } from "./screen.js";
import * as typed from "./typed.js";

const POLL_MS = 800;
const TYPING_MS = 300;
// Whether the player has asked for another unit or target than the one whose form is still showing.
let awaitsPick = false;
let typing;

const writes = (form) => form.getAttribute("method") === "post";

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !screen().contains(form) || form.hasAttribute("action")) return;
  event.preventDefault();
  if (!writes(form)) return;
  if (awaitsPick && form.closest("#board, #correct-tool")) {
    // On the app's table this message lies over the banner, so it has to give the cause itself.
    if (isLost() && document.getElementById("in-brief")) return say("Not sent: the connection is lost. Tap again when it is back.", "lost");
    awaitsPick = false;
    return say("Not sent: the screen had not caught up with your last choice. Check it, and tap again.");
  }
  submit(form, event.submitter);
});

// A press that began at one step is not meant for the next, which news may have put under the finger.
let pressedAt = null;
document.addEventListener("pointerdown", () => (pressedAt = step()), true);
document.addEventListener("click", (event) => {
  if (event.detail && pressedAt !== step() && event.target.closest("#board")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

/** The forms that are showing belong to the choice that is being left. */
function leave(forms) {
  const names = [...forms].map((form) => typed.draftName(form));
  typed.forget((name) => names.includes(name));
}

function drawPick() {
  awaitsPick = !showsPicks();
  say("");
  redraw();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-pick]");
  const kind = event.target.closest("[data-by-app]")?.dataset.byApp;
  if (kind) {
    setByApp(kind, !byApp(kind));
    drawSwitches();
  } else if (link && !event.defaultPrevented && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    if (link.dataset.pick !== "add") leave(document.querySelectorAll("#board form[data-live]"));
    picks.fromLink(link);
    drawPick();
  }
});

for (const type of ["input", "change"]) {
  document.addEventListener(type, ({ target }) => {
    const { form } = target;
    if (!form || !screen().contains(target)) return;
    clearPassing();
    if (writes(form)) typed.remember(target);
    if (!("live" in form.dataset)) return;
    picks.fromForm(form);
    clearTimeout(typing);
    if (type === "input") typing = setTimeout(redraw, TYPING_MS);
    else if (writes(form)) redraw();
    else {
      leave(form.parentElement.querySelectorAll("form"));
      drawPick();
    }
  });
}

function drawSwitches() {
  for (const button of document.querySelectorAll("[data-by-app]")) {
    button.setAttribute("aria-checked", byApp(button.dataset.byApp));
  }
}

const catchUp = () => isBusy() || "drawing" in screen().dataset || redraw();

document.addEventListener("board:drawn", () => {
  awaitsPick &&= !showsPicks();
  drawSwitches();
});
document.addEventListener("entry:over", () => {
  clearTimeout(typing);
  drawSwitches();
  if (!showsPicks()) catchUp();
});

async function poll() {
  if (!document.hidden) {
    try {
      const reply = await fetch(screen().dataset.news, { signal: AbortSignal.timeout(5_000) });
      showLost(reply.status >= 500);
      if (reply.status === 404) say("This match was deleted, or this link was replaced. Ask its host for a new one.", "closed");
      if (reply.ok) clear("closed");
      if (reply.ok && (Number(await reply.text()) !== seen() || !showsPicks())) await catchUp();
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

adopt(picks.query());
if (isBusy()) workThrough();
setTimeout(poll, POLL_MS);
document.body.dataset.ready = "";
