// Sees one action through: asks for its dice, sends it until the server answers, and shows the result.
import * as pad from "./pad.js";
import { SCRIPTED, address, pick, say, screen, seen, show, showLost, stopDrawing } from "./screen.js";
import { device, tab } from "./store.js";
import * as typed from "./typed.js";

const RETRY_MS = 2_000;
let busy = false;

export const isBusy = () => busy;
export const byApp = (kind) => device.get(kind) ?? (kind === "deck" && byApp("dice"));

function bodyOf(entry) {
  const body = new URLSearchParams(entry.fields);
  body.set("seen", entry.seen);
  for (const { dice = [], card, outcome, app, insist } of entry.answers) {
    for (const die of dice) body.append("dice", die);
    for (const figure of outcome ? ["", ...outcome] : []) body.append("outcome", figure);
    if (card) body.set("card", card);
    if (app) body.append("by_app", app);
    if (insist) body.append("insist", insist);
  }
  return body;
}

/** Null if no answer came. Sending again is safe: the server knows a request that it has recorded. */
async function post(entry) {
  try {
    const reply = await fetch(entry.keepsBoard ? address() : location.pathname, {
      method: "POST",
      body: bodyOf(entry),
      headers: SCRIPTED,
      signal: AbortSignal.timeout?.(10_000),
    });
    if (reply.status > 500) return null;
    const type = reply.headers.get("Content-Type") ?? "";
    if (type.includes("json")) return await reply.json();
    return { result: "refused", message: type.includes("plain") ? await reply.text() : "The server could not answer." };
  } catch {
    return null;
  }
}

async function send(entry) {
  for (;;) {
    tab.set("entry", entry);
    const reply = await post(entry);
    showLost(!reply);
    if (reply) return reply;
    const retry = setTimeout(() => pad.reply({ agree: true }), RETRY_MS);
    const text = "The server cannot be reached. Your entry is kept, and goes in by itself once the connection is back.";
    const answer = await pad.question("Not logged yet", text, "Try now");
    clearTimeout(retry);
    if (answer.cancel) return null;
  }
}

function finish(entry, html) {
  pad.close();
  stopDrawing();
  typed.forget(entry.keepsBoard ? [entry.form] : null);
  if (entry.keepsBoard) document.getElementById("note-tool")?.removeAttribute("open");
  else pick("");
  show(html, { still: entry.stays });
  if (!entry.stays) {
    const top = screen().getBoundingClientRect().top;
    if (top < 0) scrollBy(0, top);
  }
  if (!screen().contains(document.activeElement)) document.getElementById("go").focus({ preventScroll: true });
}

/** Resolves to whether to send the entry again. */
async function respond(entry, reply, complaint) {
  if (reply.result === "wanted") {
    const answer = await pad.ask(reply.pad, complaint);
    if (answer.back) return Boolean(entry.answers.pop());
    if (answer.always) device.set(answer.app, true);
    // The outcome stands for the whole roll, so dice tapped so far give way to it.
    if (answer.outcome?.length === 0) entry.answers = entry.answers.filter((each) => !each.dice);
    entry.answers.push(answer);
    return !answer.cancel;
  }
  if (reply.result === "insist") {
    const [title, agree] = reply.on === "turn" ? ["Out of turn", "Do it anyway"] : ["The other side's go", "Enter it for them"];
    const answer = await pad.question(title, `${reply.message} If you go on, the log will say so.`, agree);
    entry.answers.push({ insist: reply.on });
    return answer.agree;
  }
  if (reply.result === "overtaken") {
    show(reply.screen);
    entry.seen = seen();
    if (entry.answers.length) {
      return (await pad.question("The match has moved on", `${reply.message} Your dice are kept.`, "Go on with mine")).agree;
    }
    reply.message += " Your entry is kept: look again, then send it.";
  }
  say(reply.message);
  return false;
}

async function seeThrough(entry) {
  busy = true;
  say("");
  document.body.dataset.sending = "";
  try {
    let complaint = "";
    for (let reply; (reply = await send(entry)); ) {
      if (reply.result === "done") return finish(entry, reply.screen);
      const last = entry.answers.at(-1);
      if (reply.result === "refused" && (last?.dice || last?.outcome?.length) && !complaint) {
        complaint = reply.message;
        entry.answers.pop();
      } else if (await respond(entry, reply, complaint)) complaint = "";
      else break;
    }
    pad.close();
  } finally {
    tab.set("entry", null);
    busy = false;
    delete document.body.dataset.sending;
    document.dispatchEvent(new Event("entry:over"));
  }
}

export function submit(form, submitter) {
  if (busy) return;
  const fields = [...new FormData(form)];
  if (submitter?.name) fields.push([submitter.name, submitter.value]);
  for (const kind of ["dice", "deck"]) if (byApp(kind)) fields.push(["by_app", kind]);
  const id = form.getAttribute("id");
  seeThrough({ fields, form: id, seen: seen(), answers: [], keepsBoard: id === "note", stays: "stay" in form.dataset });
}

/** After a reload, an entry that was under way carries on. */
export function resume() {
  const entry = tab.get("entry");
  if (entry) seeThrough(entry);
}
