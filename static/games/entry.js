// Sees each entry through: its questions, its dice and its result. It is stored at every turn, so that a reload
// carries on where it was.
import * as pad from "./pad.js";
import * as picks from "./picks.js";
import { say } from "./remark.js";
import { redraw, screen, seen, show, step, stopDrawing } from "./screen.js";
import { send } from "./sending.js";
import { device, tab } from "./store.js";
import * as typed from "./typed.js";

const INSISTING = {
  turn: ["Out of turn", "Do it anyway", "If you go on, the log will say so."],
  seat: ["The other side's go", "Enter it for them", "If you go on, the log will say so."],
  undo: ["Undo the other side's entry?", "Undo theirs", ""],
};

// The first is under way. The others were tapped while it was.
const entries = tab.get("entries", []);
const save = () => tab.set("entries", entries);

export const isBusy = () => entries.length > 0;
export const unlogged = () => [...entries];
// Against the computer, app dice are a setting of their own, which is on at first.
const settingOf = (kind) => (kind === "dice" && "computer" in screen().dataset ? "dice-alone" : kind);
export const byApp = (kind) => device.get(settingOf(kind)) ?? (settingOf(kind) === "dice-alone" || (kind === "deck" && byApp("dice")));
export const setByApp = (kind, isOn) => device.set(settingOf(kind), isOn);

function forgetDraft(entry) {
  if (!entry.aside) typed.forget((name) => name.startsWith(`${entry.step}/`), entry.carries);
  // A note may have grown while its first part was on its way.
  else if (typed.draftText(entry.draft) === entry.draftText) typed.forget((name) => name === entry.draft);
}

function finish(entry, reply) {
  stopDrawing();
  forgetDraft(entry);
  picks.set(picks.after(entry));
  document.getElementById(entry.form)?.closest("#tools details")?.removeAttribute("open");
  show(reply.screen, reply.query, { still: entry.stays });
  if (!entry.stays) {
    const top = screen().getBoundingClientRect().top;
    if (top < 0) scrollBy(0, top);
  }
  const focused = document.activeElement;
  if (!screen().contains(focused) || focused.closest("details:not([open]) > :not(summary)")) {
    document.getElementById("go").focus({ preventScroll: true });
  }
}

/** Dice that were tapped before the match moved on stand only for the very roll that they were tapped for. */
function reuseAnswer(entry, html) {
  if (entry.earlier[0]?.pad === html) return entry.answers.push(entry.earlier.shift());
  const had = entry.earlier.splice(0).flatMap(({ dice, card, outcome }) => dice ?? card ?? outcome ?? []);
  if (had.length) entry.complaint = `This is no longer the same roll. You had entered ${had.join(", ")}.`;
  return false;
}

async function askPad(entry, html) {
  if (reuseAnswer(entry, html)) return true;
  const keep = (begun) => {
    entry.begun = { pad: html, ...begun };
    save();
  };
  const answer = await pad.ask(html, entry.complaint, entry.begun?.pad === html ? entry.begun : {}, keep);
  const { begun } = entry;
  Object.assign(entry, { begun: null, complaint: "" });
  if (answer.back) return Boolean(entry.answers.pop());
  if (answer.always) setByApp(answer.app, true);
  // The outcome stands for the whole roll, so dice tapped so far give way to it.
  if (answer.outcome?.length === 0) entry.answers = [...entry.answers.filter((each) => !each.dice), answer];
  else entry.answers.push({ ...answer, pad: html, begun: answer.outcome && begun });
  return !answer.cancel;
}

async function askToGoOn(entry, reply) {
  redraw();
  const answer = await pad.question("The match has moved on", reply.message, "Log my entry", { decline: "Drop it", weighty: true });
  entry.agreed = reply.head;
  entry.earlier.unshift(...entry.answers.filter((each) => each.pad));
  entry.answers = entry.answers.filter((each) => !each.pad);
  return answer.agree;
}

async function askToInsist(entry, reply) {
  const [title, agree, advice] = INSISTING[reply.on];
  const answer = await pad.question(title, `${reply.message} ${advice}`, agree);
  entry.answers.push({ insist: reply.on });
  return answer.agree;
}

/** A refusal of what was just put into the pad goes back to the pad. */
function complain(entry, message) {
  const last = entry.answers.at(-1);
  if (entry.complaint || !(last?.dice || last?.outcome?.length)) return false;
  return Object.assign(entry, { complaint: message, begun: entry.answers.pop().begun });
}

/** Resolves to whether the entries behind this one should go on. */
async function seeThrough(entry) {
  if (entry.question && (await pad.question(...entry.question)).cancel) return false;
  entry.question = null;
  for (;;) {
    save();
    const reply = await send(entry);
    if (!reply) return false;
    const ask = { wanted: () => askPad(entry, reply.pad), insist: askToInsist, ask: askToGoOn }[reply.result];
    if (ask && !(await ask(entry, reply))) return false;
    if (ask || (reply.result === "refused" && complain(entry, reply.message))) continue;
    pad.close();
    if (reply.result === "done") finish(entry, reply);
    // The entries behind a refused one would clear a passing message before it is read.
    else if (reply.result === "refused") say(reply.message, entries.length > 1 ? "fate" : "refusal");
    else {
      say(reply.message, "fate");
      await redraw();
    }
    return true;
  }
}

/** Also after a reload, when an entry that was under way carries on. */
export async function workThrough() {
  document.body.dataset.sending = "";
  try {
    while (entries.length && (await seeThrough(entries[0]))) entries.shift();
  } finally {
    entries.length = 0;
    save();
    pad.close();
    delete document.body.dataset.sending;
    document.dispatchEvent(new Event("entry:over"));
  }
}

function questionOf(button) {
  const [, title, text] = button?.dataset.ask?.match(/^(.*?\?)\s*(.*)$/s) ?? [];
  return title && [title, text, button.textContent.trim()];
}

export function submit(form, submitter, more = []) {
  const fields = [...new FormData(form), ...more];
  if (submitter?.name) fields.push([submitter.name, submitter.value]);
  for (const kind of ["dice", "deck"]) if (byApp(kind)) fields.push(["by_app", kind]);
  // The same tap again, while the first is on its way, is impatience.
  if (entries.some((each) => each.seen === seen() && String(each.fields) === String(fields))) return;
  const draft = typed.draftName(form);
  entries.push({
    entry: crypto.getRandomValues(new Uint32Array(3)).join("-"),
    fields,
    seen: seen(),
    step: step(),
    agreed: 0,
    answers: [],
    earlier: [],
    question: questionOf(submitter),
    form: form.getAttribute("id"),
    draft,
    draftText: typed.draftText(draft),
    aside: typed.isAside(form),
    carries: form.dataset.carry?.split(" ") ?? [],
    ends: form.dataset.ends,
    stays: "stay" in form.dataset,
  });
  save();
  say("");
  if (entries.length === 1) workThrough();
}
