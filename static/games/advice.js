// "What would you do?": shows the veteran's choice, and lays it out on the board. It lasts until anything happens.
import { isBusy } from "./entry.js";
import * as picks from "./picks.js";
import { say } from "./remark.js";
import { redraw, screen, SCRIPTED, seen, step } from "./screen.js";
import * as typed from "./typed.js";

const MOST_TRIES = 3;

let givenFor = null;
let isAsking = false;

const panel = () => document.getElementById("advice");
// On a shared device, the pick "side" says who is holding it.
const occasion = () => `${seen()} ${picks.get("side")}`;

function withdraw() {
  givenFor = null;
  panel()?.replaceChildren();
  panel()?.setAttribute("hidden", "");
}

async function fetched(address) {
  try {
    const reply = await fetch(`${address}?${picks.query()}&seen=${seen()}`, { headers: SCRIPTED, signal: AbortSignal.timeout(20_000) });
    if (reply.headers.get("Content-Type")?.includes("json")) return await reply.json();
    return { message: reply.headers.has("Retry-After") ? await reply.text() : "The server could not answer. Ask again." };
  } catch {
    return { message: "The server cannot be reached. Ask again." };
  }
}

function layOut(advice) {
  const chosen = Object.entries(advice.picks).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  typed.forget((name) => name.startsWith(`${step()}/`));
  picks.set([...new URLSearchParams(picks.lasting(picks.query())), ...chosen]);
  givenFor = occasion();
  Object.assign(panel(), { innerHTML: advice.html, hidden: false }).focus();
  redraw();
}

const entriesOver = () => isBusy() && new Promise((resolve) => document.addEventListener("entry:over", resolve, { once: true }));

/** The match may move on meanwhile, as when a board ends an activation by itself. Then it asks again. */
async function ask(address) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await entriesOver();
    if (!("myGo" in screen().dataset)) return;
    const askedFor = occasion();
    const advice = await fetched(address);
    await entriesOver();
    if (advice.head > seen()) await redraw();
    if (askedFor !== occasion()) continue;
    say(advice.message ?? "");
    return advice.html && layOut(advice);
  }
  say("The match has moved on. Ask again.");
}

async function askBy(button) {
  isAsking = true;
  button.setAttribute("aria-busy", "true");
  try {
    await ask(button.dataset.advice);
  } finally {
    button.removeAttribute("aria-busy");
    isAsking = false;
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-advice]");
  if (button && !isAsking) askBy(button);
  else if (event.target.closest("[data-no-advice]")) {
    withdraw();
    document.getElementById("go").focus({ preventScroll: true });
  }
});
document.addEventListener("board:drawn", () => givenFor && givenFor !== occasion() && withdraw());
