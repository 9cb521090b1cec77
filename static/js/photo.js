// Sends a chosen picture, and then types its id into the editor, which saves it like any other value.
import { byId, form } from "./editor-fields.js";

const RETRY_MS = 3000;
const sending = new Map(); // The file that each field waits for, by the field's id.
const said = new Map();

function showStatus() {
  for (const [id, { text, isBad }] of said) {
    const status = byId(id)?.querySelector(".photo-status");
    if (status && status.textContent !== text) status.textContent = text;
    status?.classList.toggle("bad", isBad);
  }
}

function say(id, text, isBad = false) {
  said.set(id, { text, isBad });
  showStatus();
}

function settle(id, photo) {
  sending.delete(id);
  say(id, "");
  const input = byId(id)?.querySelector("[type=hidden]");
  if (!input) return;
  input.value = photo;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function refuse(id, cause) {
  sending.delete(id);
  say(id, cause, true);
}

async function post(address, file) {
  const body = new FormData();
  body.set("csrfmiddlewaretoken", new FormData(form).get("csrfmiddlewaretoken"));
  body.set("photo", file);
  // With that header, any refusal is one plain sentence.
  const reply = await fetch(address, { method: "POST", body, headers: { "HX-Request": "true" } });
  const isRefused = reply.status < 500 && reply.headers.get("Content-Type")?.startsWith("text/plain");
  return isRefused ? { refusal: await reply.text() } : reply.json();
}

async function send({ id, dataset: { upload, mostBytes } }, chosen) {
  if (chosen.size > mostBytes) return refuse(id, `That file is larger than ${mostBytes / 2 ** 20} MB. Use a smaller picture.`);
  sending.set(id, chosen);
  say(id, "Sending the picture…");
  while (sending.get(id) === chosen) {
    const { photo, refusal } = await post(upload, chosen).catch(() => ({}));
    if (sending.get(id) !== chosen) return;
    if (photo) return settle(id, photo);
    if (refusal) return refuse(id, refusal);
    say(id, "The picture is not sent yet: the server cannot be reached. Retrying…", true);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

form.addEventListener("change", ({ target }) => {
  const [field, file] = [target.closest(".photo-field"), target.files?.[0]];
  if (!(field && file)) return;
  send(field, file);
  target.value = ""; // So that the same file can be chosen again.
});
form.addEventListener("click", ({ target }) => {
  const field = target.closest("[data-photo=remove]")?.closest(".photo-field");
  if (!field) return;
  field.querySelector("[type=file]:not([capture])").focus({ preventScroll: true });
  settle(field.id, "");
});
form.addEventListener("editor:drawn", showStatus);
addEventListener("beforeunload", (event) => sending.size && event.preventDefault());
