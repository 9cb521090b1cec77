// What the player has typed and tapped, in order, until the server has answered it.
//
// A request is the fields as last answered plus one entry, so nothing done later leaks into it, and sending it
// again sends the very same. All of it is kept through a reload.
import { byId, form, newKey, writtenIn } from "./editor-fields.js";
import { redraw } from "./editor-redraw.js";

const RETRY_MS = [300, 1000, 3000];
const UNREADABLE = [400, 413];
const ADDRESS = form.getAttribute("action");
const DRAFT = `editor:${ADDRESS.split("?")[0]}`;

const draft = readDraft();
const kept = draft ?? {
  fields: writtenIn(form),
  state: byId("editor-revision").dataset.state,
  queue: [], // Each entry has `typed` fields, an `op` or both. Those with one `step` are undone together.
  step: null, // The step in hand, and the revision at which it began.
};
let isRestoring = Boolean(draft);
let isSending = false;
let wantsRefresh = false;
let timer = null;
let failure = null;

export const waiting = () => kept.queue;
export const answered = (name) => kept.fields[name]?.[0];
export const isSaved = () => !kept.queue.length && kept.state === "saved";
export const progress = () => ({ state: kept.state, failure });

function readDraft() {
  try {
    return JSON.parse(sessionStorage.getItem(DRAFT));
  } catch {
    return null;
  }
}

function keep() {
  try {
    sessionStorage.removeItem(DRAFT);
    if (!isSaved() || answered("aside")) sessionStorage.setItem(DRAFT, JSON.stringify(kept));
  } catch {
    // Storage may be forbidden or full. Leaving the page still asks first.
  }
  form.dispatchEvent(new Event("editor:progress"));
}

export function discard() {
  Object.assign(kept, { fields: {}, state: "saved", queue: [] });
  keep();
  location.reload();
}

function sendAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(sendNow, delay);
}

/** `isDrawn` says that the page shows its outcome already, which no earlier reply may take away. */
export function addOperation(op, { typed = {}, isDrawn = false } = {}) {
  if (isRestoring) return;
  kept.queue.push({ op, typed, step: newKey(), isDrawn });
  keep();
  sendNow();
}

/** `redraws` asks for the whole form back, for a field whose value changes others. */
export function addTyping(typed, step, delay, redraws = false) {
  if (isRestoring) return;
  const last = kept.queue.at(-1);
  if (last?.step === step && !last.isSent) last.typed = typed;
  else kept.queue.push({ op: "", typed, step, redraws });
  keep();
  if (!failure || kept.queue.length === 1) sendAfter(delay);
}

/** Follows changes made elsewhere, unless that would replace something unsaved. */
export function refresh() {
  wantsRefresh = true;
  if (!kept.queue.length) sendNow();
}

async function post(fields) {
  const values = new FormData();
  for (const [name, texts] of Object.entries(fields)) texts.forEach((text) => values.append(name, text));
  let reply = null;
  isSending = true;
  await htmx.ajax("POST", ADDRESS, { source: document.body, values, handler: (_, { xhr }) => (reply = xhr) }).catch(() => {});
  isSending = false;
  const isPlain = reply?.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const page = reply?.status === 200 && new DOMParser().parseFromString(`<form>${reply.responseText}`, "text/html");
  if (page && page.getElementById("editor-revision")) return { page, isWhole: reply.getResponseHeader("HX-Reswap") !== "none" };
  const cause = isPlain ? reply.responseText : `${reply ? "the server could not answer" : "no connection"}. Retrying…`;
  return { cause, status: reply?.status };
}

function accept(entry, { page, isWhole }) {
  const [revision, mark] = [answered("revision"), page.getElementById("editor-revision")];
  const written = writtenIn(isWhole ? page : page.querySelector(".editor-bar"));
  kept.fields = isWhole ? written : { ...kept.fields, ...entry.typed, aside: [], ...written };
  kept.state = mark.dataset.state;
  const isForeign = ["refresh", "reload"].includes(entry.op);
  if (isWhole && (isForeign || ["overwrite", "undo", "redo"].includes(entry.op))) kept.step = null;

  // A refusal stays up through the replies to what was tapped before it could be read.
  const refusal = page.querySelector("[data-refusal]")?.textContent;
  for (const each of kept.queue) each.refusal = refusal ?? each.refusal;
  if (!kept.queue.some((each) => each.isDrawn)) {
    const typed = Object.assign({}, ...kept.queue.map((each) => each.typed));
    redraw(page, { isWhole, typed, refusal: refusal ? null : entry.refusal });
  }
  isRestoring = false;

  const isChanged = answered("revision") !== revision;
  if (isForeign || isChanged) htmx.trigger(document.body, isForeign ? "refreshed" : "saved");
  htmx.trigger(form, "editor:answered", { op: entry.op, isChanged, isRefused: Boolean(refusal) });
}

async function sendFirst() {
  const [entry] = kept.queue;
  // Whatever is done while the page cannot be saved is saved as one step.
  if (!kept.step || (kept.step.id !== entry.step && kept.state === "saved")) kept.step = { began: answered("revision") };
  kept.step.id = entry.step;
  entry.isSent = true;
  keep();
  const own = { op: [entry.op], began: [kept.step.began], redraw: isRestoring || entry.redraws ? ["yes"] : [] };
  const reply = await post({ ...kept.fields, ...entry.typed, ...own });
  failure = reply.page ? null : { ...reply, count: (failure?.count ?? 0) + 1 };
  if (reply.page) {
    kept.queue.shift();
    accept(entry, reply);
  } else if (UNREADABLE.includes(reply.status)) {
    // Sending it again cannot help, but more typing may.
    Object.assign(kept, { fields: { ...kept.fields, ...kept.queue.shift().typed }, state: "invalid" });
  }
  keep();
}

async function sendRefresh() {
  const reply = await post({ ...kept.fields, op: ["refresh"] });
  // What was done meanwhile was meant for the page as it is.
  if (reply.page && !kept.queue.length) accept({ op: "refresh" }, reply);
  keep();
}

export async function sendNow() {
  clearTimeout(timer);
  if (isSending) return;
  while (kept.queue.length || (wantsRefresh && isSaved())) {
    if (kept.queue.length) await sendFirst();
    else {
      wantsRefresh = false;
      await sendRefresh();
    }
    if (failure && kept.queue.length) return sendAfter(RETRY_MS[failure.count - 1] ?? RETRY_MS.at(-1));
  }
}

/** The page opens with what is stored, and cannot be used until it shows the draft instead. */
export function restore() {
  if (!isRestoring) return;
  for (const part of form.querySelectorAll(":scope > :not(.editor-bar)")) part.toggleAttribute("inert", true);
  if (!kept.queue.length) kept.queue.push({ op: isSaved() ? "refresh" : "", typed: {}, step: newKey() });
  for (const entry of kept.queue) entry.isDrawn = false;
  sendNow();
}
