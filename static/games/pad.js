// The sheet that asks for dice, a card, an outcome or a yes. Each question resolves to the player's answer.
const dialog = document.getElementById("pad");
const body = document.getElementById("pad-body");
const remark = document.getElementById("pad-remark");

let answer = null;
let batch = null;
let keep = null;
let isCancelled = false; // The player closed it while the server was being asked.

const figureFields = () => [...body.querySelectorAll("[data-figure] input")];

function open(focus, complaint = "") {
  if (isCancelled) return { cancel: true };
  remark.textContent = complaint;
  remark.hidden = !complaint;
  if (!dialog.open) dialog.showModal();
  if (focus) body.querySelector(focus).focus();
  dialog.removeAttribute("aria-busy");
  return new Promise((resolve) => (answer = resolve));
}

export function reply(value) {
  if (!answer) return;
  dialog.setAttribute("aria-busy", "true");
  answer(value);
  answer = null;
}

function cancel() {
  isCancelled = dialog.hasAttribute("aria-busy");
  reply({ cancel: true });
  dialog.close();
}

export function close() {
  answer = null;
  isCancelled = false;
  dialog.removeAttribute("aria-busy");
  dialog.close();
}

/**
 * Resolves to one of {dice}, {card}, {outcome}, {app, always}, {back} and {cancel}. `onEntry` gets what has been
 * entered so far, which as `begun` starts the same question from there.
 */
export function ask(html, complaint, begun, onEntry) {
  body.innerHTML = html;
  delete body.dataset.question;
  keep = onEntry;
  const roll = body.querySelector("[data-roll]");
  batch = roll && { ...roll.dataset, taps: begun.taps ?? [] };
  figureFields().forEach((field, index) => Object.assign(field, begun.figures?.[index]));
  const answered = open("#pad-title", complaint);
  if (batch) drawSlots();
  return answered;
}

/** Resolves to {agree} or {cancel}. A `weighty` one is not agreed to by a second press of Enter. */
export function question(title, text, agree, { decline = "Cancel", weighty = false, footnote = "" } = {}) {
  batch = null;
  if (dialog.open && body.dataset.question === title + text) return open();
  body.dataset.question = title + text;
  body.replaceChildren(document.getElementById("pad-question").content.cloneNode(true));
  body.querySelector("h2").textContent = title;
  body.querySelector("[data-text]").textContent = text;
  body.querySelector("[data-agree]").textContent = agree;
  body.querySelector("[data-cancel]").textContent = decline;
  body.querySelector("[data-footnote]").textContent = footnote;
  return open(weighty ? "#pad-title" : "[data-agree]");
}

// Players roll a handful, and then its rerolls. The log wants each die followed by its own rerolls.
function slots() {
  const found = Array.from({ length: Number(batch.count) }, (_, die) => ({ die }));
  batch.taps.forEach((face, index) => {
    found[index].face = face;
    if ("explodes" in batch && face === Number(batch.sides)) found.push({ die: found[index].die, isReroll: true });
  });
  return found;
}

function drawSlots() {
  const all = slots();
  const next = batch.taps.length;
  const items = all.map((slot, index) => {
    const item = Object.assign(document.createElement("li"), { textContent: slot.face ?? "" });
    item.classList.toggle("is-next", index === next);
    item.classList.toggle("is-reroll", Boolean(slot.isReroll));
    return item;
  });
  body.querySelector("[data-slots]").replaceChildren(...items);
  items[next]?.scrollIntoView({ block: "nearest" });
  const name = body.querySelectorAll("[data-die-name]")[next]?.textContent;
  const plain = all.length > 1 ? `Tap die ${next + 1} of ${batch.count}.` : "Tap what it shows.";
  body.querySelector("[data-next]").textContent =
    next === all.length ? "" : all[next].isReroll ? `Reroll a ${batch.sides}.` : name ? `Now: ${name}.` : plain;
}

function tap(face) {
  if (!answer || !batch || face > batch.sides) return;
  batch.taps.push(face);
  drawSlots();
  const all = slots();
  if (batch.taps.length < all.length) keep({ taps: batch.taps });
  else reply({ dice: all.sort((a, b) => a.die - b.die).map((slot) => slot.face) });
}

function back() {
  if (!(answer && batch?.taps.pop())) return reply({ back: true });
  keep({ taps: batch.taps });
  drawSlots();
}

dialog.addEventListener("click", (event) => {
  const data = event.target.closest("button")?.dataset ?? {};
  if (data.face) tap(Number(data.face));
  else if (data.card) reply({ card: data.card });
  else if (data.app) reply({ app: data.app, always: body.querySelector("[data-always]").checked });
  else if ("outcome" in data) reply({ outcome: [] });
  else if ("back" in data) back();
  else if ("agree" in data) reply({ agree: true });
  else if ("cancel" in data) cancel();
});

dialog.addEventListener("input", () => {
  if (figureFields().length) keep({ figures: figureFields().map(({ value, checked }) => ({ value, checked })) });
});

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  const figure = (holder) => holder.querySelector(":checked, [type=number]")?.value ?? 0;
  reply({ outcome: [...body.querySelectorAll("[data-figure]")].map(figure) });
});

dialog.addEventListener("keydown", (event) => {
  if (!batch || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // Past 9 a digit could begin two faces, so those dice keep to their buttons.
  if (/^[1-9]$/.test(event.key) && batch.sides < 10) tap(Number(event.key));
  else if (event.key === "Backspace") back();
});

dialog.addEventListener("close", () => dialog.open || cancel());
