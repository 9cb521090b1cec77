// Turns what the player does in an editor into entries of its queue.
import { byId, form, newKey, typedIn } from "./editor-fields.js";
import { addOperation, addTyping, isSaved, progress, refresh, restore, sendNow, waiting } from "./editor-queue.js";
import "./editor-status.js";

const PAUSE_MS = 250;
const TEXT = "textarea, input:not([type=checkbox], [type=radio])";
const otherTabs = new BroadcastChannel("hangar");

// One value is one step of Undo, however slowly it is typed. So are quick taps on one stepper.
let typing = null;

function stepOf(event) {
  const { target: field, data } = event;
  const isTyped = event instanceof InputEvent;
  const isSame = field.matches(TEXT) && typing?.field === field && typing.isTyped === isTyped;
  const isRetyped = isSame && typing.text && data === field.value && !data.startsWith(typing.text);
  const goesOn = isSame && (isTyped ? !isRetyped : waiting().length);
  typing = { field, isTyped, text: field.value, step: goesOn ? typing.step : newKey() };
  return typing.step;
}

form.addEventListener("focusout", () => (typing = null));
form.addEventListener("input", (event) => {
  const { target } = event;
  if (target.name) addTyping(typedIn(target.name), stepOf(event), target.matches(TEXT) ? PAUSE_MS : 0, "redraws" in target.dataset);
});

form.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  typing = null;
  const op = event.submitter?.value ?? "save";
  if (op === "save") sendNow();
  else if (event.submitter.getAttribute("aria-disabled") !== "true" || waiting().length) addOperation(op);
});

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target.matches(TEXT)) return;
  event.preventDefault();
  byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
});

// The picker's page buttons stick to the top of the screen, and a new page is read from its start.
form.addEventListener("editor:answered", ({ detail: { op } }) => {
  if (op.startsWith("page:")) scrollBy(0, Math.min(0, byId("offers").getBoundingClientRect().top));
});

// The address follows the picker's search, so that a reload or Back finds the same.
form.addEventListener("editor:drawn", () => {
  const address = new URL(location);
  address.search = byId("offers")?.dataset.query ?? address.search;
  if (address.href !== location.href) history.replaceState(history.state, "", address);
});

// Leaving waits for the last save, so that the next page shows it.
let leave = null;

function leaveOnceSaved(event, go) {
  if (event.defaultPrevented || !waiting().length || progress().failure) return;
  event.preventDefault();
  leave = go;
  sendNow();
}

// So does a panel's question, since its answer is for what is stored.
const questions = new Map();

document.addEventListener("htmx:confirm", (event) => {
  const { elt, verb, issueRequest } = event.detail;
  if (verb !== "get" || !elt.matches("form") || !waiting().length || progress().failure) return;
  event.preventDefault();
  questions.set(elt, issueRequest);
});

form.addEventListener("editor:progress", () => {
  if (waiting().length && !progress().failure) return;
  for (const ask of questions.values()) ask(true);
  questions.clear();
  if (leave) setTimeout(leave);
  leave = null;
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'], [target])");
  if (link && !event.ctrlKey && !event.metaKey) leaveOnceSaved(event, () => location.assign(link.href));
});
document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  leaveOnceSaved(event, () => target.requestSubmit(submitter?.isConnected ? submitter : null));
});
addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());

otherTabs.addEventListener("message", () => document.hidden || refresh());
addEventListener("pageshow", (event) => event.persisted && refresh());
addEventListener("online", sendNow);
document.addEventListener("visibilitychange", () => (document.hidden ? sendNow() : refresh()));
document.body.addEventListener("saved", () => otherTabs.postMessage("saved"));

restore();
// On a slow connection, the player may have begun before this script came.
for (const field of form.querySelectorAll(TEXT)) {
  if (field.value !== field.defaultValue) addTyping(typedIn(field.name), newKey(), 0);
}
