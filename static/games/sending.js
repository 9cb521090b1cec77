// Sends an entry until the server answers. Sending again is safe: the server knows an entry by its name.
import * as pad from "./pad.js";
import * as picks from "./picks.js";
import { SCRIPTED, showLost } from "./screen.js";

const RETRY_MS = 2_000;
const SLOWEST_RETRY_MS = 10_000;
const KEPT = "Your entry is kept, and goes in by itself as soon as it can. You can reload, but keep this tab open.";

function bodyOf(entry) {
  const body = new URLSearchParams(entry.fields);
  for (const name of ["entry", "seen", "agreed"]) body.set(name, entry[name]);
  for (const { dice = [], card, outcome, app, insist } of entry.answers) {
    for (const die of dice) body.append("dice", die);
    for (const figure of outcome ? ["", ...outcome] : []) body.append("outcome", figure);
    if (card) body.set("card", card);
    if (app) body.append("by_app", app);
    if (insist) body.append("insist", insist);
  }
  return body;
}

async function post(entry) {
  const query = picks.after(entry);
  try {
    const options = { method: "POST", body: bodyOf(entry), headers: SCRIPTED, signal: AbortSignal.timeout(10_000) };
    const reply = await fetch(picks.address(query), options);
    const type = reply.headers.get("Content-Type") ?? "";
    if (type.includes("json")) return { ...(await reply.json()), query };
    const message = type.includes("plain") ? await reply.text() : "The server could not answer.";
    if ([400, 403, 413].includes(reply.status)) return { result: "refused", message };
    const isExplained = reply.status < 500 || ([503, 507].includes(reply.status) && type.includes("plain"));
    return { result: "failed", message: isExplained ? message : "The server has a fault." };
  } catch {
    return { result: "lost", message: "The server cannot be reached." };
  }
}

/** Resolves to the server's reply, or to null if the player gives up. */
export async function send(entry) {
  for (let failures = 0; ; ) {
    const reply = await post(entry);
    showLost(reply.result === "lost");
    if (!["lost", "failed"].includes(reply.result)) return reply;
    const retry = () => pad.reply({ agree: true });
    const timer = setTimeout(retry, reply.result === "lost" ? RETRY_MS : Math.min(RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS));
    addEventListener("online", retry);
    const answer = await pad.question("Not logged yet", reply.message, "Try now", { decline: "Stop trying", footnote: KEPT });
    clearTimeout(timer);
    removeEventListener("online", retry);
    if (answer.cancel) return null;
  }
}
