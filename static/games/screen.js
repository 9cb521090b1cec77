// Draws the screen again in place, so that focus, scroll and a half-filled form stay as they are.
import { morph } from "./morph.js";
import * as typed from "./typed.js";

export const SCRIPTED = { "HX-Request": "true" };
export const screen = () => document.getElementById("screen");
export const seen = () => Number(screen().dataset.seen);
const boardTop = () => document.getElementById("board").getBoundingClientRect().top;

let picks = new URLSearchParams(location.search);
let drawing = null;
// The fields that each live form last gave, since one that has gone since must leave the picks too.
const given = new Map();

export const address = () => location.pathname + (String(picks) ? `?${picks}` : "");

export function pick(query) {
  picks = new URLSearchParams(query);
  given.clear();
}

export function pickFrom(form) {
  const id = form.getAttribute("id");
  const names = [...form.elements].map((field) => field.name);
  for (const name of [...names, ...(given.get(id) ?? [])]) picks.delete(name);
  for (const [name, value] of new FormData(form)) picks.append(name, value);
  given.set(id, names);
}

/** The account of the latest action stands above the board. As it grows or shrinks, the next tap must not miss. */
function holdBoardAt(top) {
  const latest = document.getElementById("latest");
  scrollBy(0, boardTop() - top);
  // At the top of the page there is no scroll left to give back.
  if (boardTop() < top - 1) latest.style.minHeight = `${latest.offsetHeight + top - boardTop()}px`;
}

export function show(html, { still = false } = {}) {
  const top = boardTop();
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  const active = document.activeElement;
  const isTyping = active.matches("textarea, input:not([type=radio], [type=checkbox])") && typed.isRemembered(active);
  morph(screen(), fresh, isTyping ? active : null);
  typed.putBack(screen());
  if (still) holdBoardAt(top);
  try {
    history.replaceState(null, "", address());
  } catch {
    // Safari allows only so many of these a minute.
  }
  document.dispatchEvent(new Event("board:drawn"));
}

export function stopDrawing() {
  drawing?.abort();
  drawing = null;
}

/** Resolves to whether the screen now shows the latest picks. */
export async function redraw() {
  stopDrawing();
  const own = (drawing = new AbortController());
  const patience = setTimeout(() => own.abort(), 10_000);
  screen().dataset.drawing = "";
  try {
    const reply = await fetch(address(), { headers: SCRIPTED, signal: own.signal });
    const html = await reply.text();
    if (!reply.ok || drawing !== own) return false;
    show(html);
    return true;
  } catch {
    return false;
  } finally {
    clearTimeout(patience);
    if (drawing === own || !drawing) delete screen().dataset.drawing;
  }
}

const remark = document.getElementById("remark");

export function say(text) {
  remark.firstElementChild.textContent = text;
  remark.hidden = !text;
}

export const showLost = (lost) => (document.getElementById("offline").hidden = !lost);

remark.addEventListener("click", () => say(""));
