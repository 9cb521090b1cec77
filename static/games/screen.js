// Draws the screen again in place, so that focus, scroll and a half-filled form stay as they are.
import * as picks from "./picks.js";
import { clear, clearPassing } from "./remark.js";
import * as typed from "./typed.js";

export const SCRIPTED = { "HX-Request": "true" };
export const screen = () => document.getElementById("screen");
export const seen = () => Number(screen().dataset.seen);
export const step = () => screen().dataset.stepKey;
const boardTop = () => document.getElementById("board").getBoundingClientRect().top;

let drawing = null;
let drawnFor = null;

export const showsPicks = () => drawnFor === picks.query();

/** The account of the latest action stands above the board. As it grows or shrinks, the next tap must not miss. */
function holdBoardAt(top) {
  const latest = document.getElementById("latest");
  scrollBy(0, boardTop() - top);
  // At the top of the page there is no scroll left to give back.
  if (boardTop() < top - 1) latest.style.minHeight = `${latest.offsetHeight + top - boardTop()}px`;
}

/** Lays what the player has entered over a screen that the server drew for that query. */
export function adopt(query) {
  drawnFor = picks.moveTo(step()) ? picks.lasting(query) : query;
  for (const form of typed.putBack(screen())) if ("live" in form.dataset) picks.fromForm(form);
  document.dispatchEvent(new Event("board:drawn"));
  if (!showsPicks()) redraw();
}

export function show(html, query, { still = false } = {}) {
  const top = boardTop();
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  const active = document.activeElement;
  const isText = screen().contains(active) && active.matches("textarea, input:not([type=radio], [type=checkbox])");
  if (fresh.dataset.seen !== screen().dataset.seen) clearPassing();
  Idiomorph.morph(screen(), fresh, {
    ignoreActiveValue: isText && typed.remembered(active, fresh.dataset.stepKey) !== undefined,
    // Attributes named in an element's data-keep belong to the page, not to the server, as does all of a data-left-alone.
    callbacks: {
      beforeAttributeUpdated: (name, element) => !element.dataset.keep?.split(" ").includes(name),
      beforeNodeMorphed: (node) => !node.hasAttribute?.("data-left-alone"),
    },
  });
  if (still) holdBoardAt(top);
  adopt(query);
}

export function stopDrawing() {
  drawing?.abort();
  drawing = null;
}

export async function redraw() {
  stopDrawing();
  const [own, query] = [(drawing = new AbortController()), picks.query()];
  const patience = setTimeout(() => own.abort(), 10_000);
  screen().dataset.drawing = "";
  try {
    const reply = await fetch(picks.address(query), { headers: SCRIPTED, signal: own.signal });
    const html = await reply.text();
    // While both sides act at once, the computer's news may come as a finger is on its way to the board.
    const still = seen() > 0 && "computersGo" in screen().dataset && "myGo" in screen().dataset;
    if (reply.ok && drawing === own) show(html, query, { still });
  } catch {
    // The next poll that is answered draws again.
  } finally {
    clearTimeout(patience);
    if (drawing === own || !drawing) delete screen().dataset.drawing;
  }
}

export const isLost = () => !document.getElementById("offline").hidden;

export function showLost(lost) {
  document.getElementById("offline").hidden = !lost;
  if (!lost) clear("lost");
}
