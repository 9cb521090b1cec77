// Choosing and arranging a table. The server works out every change, and the picture and its code arrive together.
import { watchDrags } from "./dragging.js";

const PATIENCE_MS = 15000;
const TYPING_MS = 400;
const CHOICES = ["layout", "seed", "width", "depth", "table"];
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const KEYS = { r: "right", R: "left", Delete: "remove", Backspace: "remove", "+": "larger", "-": "smaller" };

const arranger = document.querySelector("[data-arranger]");
const form = arranger.closest("form");
const picture = arranger.querySelector("#table-picture");
const tools = arranger.querySelector(".terrain-tools");
const undoButton = arranger.querySelector("[data-undo]");
const field = (name) => form.elements[`setup-${name}`];
const choices = () => Object.fromEntries(CHOICES.map((name) => [name, field(name).value]));

const waiting = [];
const earlier = [];
let drawn = Object.fromEntries(CHOICES.map((name) => [name, field(name).defaultValue ?? field(name).querySelector("[selected]")?.value]));
let lastGood = drawn;
let drag = null;
let heldBack = null;
let typing;

const shapeOf = (piece) => picture.querySelector(`[data-piece="${piece}"]`);
function twinOf(piece) {
  const twin = field("twins").checked && field("piece").querySelector(`[value="${piece}"]`)?.dataset.twin;
  return twin && twin !== piece ? twin : null;
}

// Marks the piece in hand, and shows the moves that the server has yet to answer.
function paint() {
  const inHand = field("piece").value;
  const shifts = {};
  for (const { piece, east = 0, north = 0 } of [...waiting, ...(drag ? [drag] : [])]) {
    for (const [each, sign] of [[piece, 1], [twinOf(piece), -1]]) {
      const [x, y] = shifts[each] ?? [0, 0];
      shifts[each] = [x + (sign * east) / 10, y - (sign * north) / 10];
    }
  }
  for (const shape of picture.querySelectorAll("[data-piece]")) shape.setAttribute("transform", `translate(${shifts[shape.dataset.piece] ?? 0})`);
  for (const [name, piece] of [["in-hand", inHand], ["its-twin", twinOf(inHand)]]) {
    picture.querySelector(`.${name}`)?.classList.remove(name);
    shapeOf(piece)?.classList.add(name);
  }
  for (const button of tools.querySelectorAll(".piece-buttons button")) button.setAttribute("aria-disabled", !inHand);
  undoButton.setAttribute("aria-disabled", !earlier.length);
  arranger.setAttribute("aria-busy", waiting.length > 0);
}

// For a reload: in the address, or else in the form's draft, which listens for input.
function keep() {
  if (form.matches("[data-in-address]")) {
    history.replaceState(null, "", `?${new URLSearchParams({ table: drawn.table, turn_limit: field("turn_limit").value })}`);
  }
  for (const name of CHOICES) field(name).dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "kept" }));
}

function show(reply, request, sent) {
  const inHand = field("piece").value;
  for (const part of arranger.querySelectorAll("[data-drawn], .notes")) part.replaceChildren(...(reply.getElementById(part.id)?.childNodes ?? []));
  for (const input of arranger.querySelectorAll("input[id]")) input.setAttribute("aria-invalid", reply.getElementById(input.id).matches("[aria-invalid]"));
  const fromServer = field("piece").querySelector("[selected]")?.value ?? "";
  // The server lets go of a piece when it numbers them afresh, and then what waits would move another.
  const isRenumbered = request.piece && !fromServer;
  if (isRenumbered) for (const each of waiting.slice(1)) each.piece = "";
  field("piece").value = isRenumbered || inHand === request.piece ? fromServer : inHand;
  const answered = Object.fromEntries(["table", "seed"].map((name) => [name, reply.getElementById(field(name).id).value]));
  if (answered.table !== drawn.table && !request.isUndo) earlier.push(lastGood);
  drawn = { ...sent, ...answered };
  lastGood = arranger.querySelector(".table-figures .note") ? { ...lastGood, table: drawn.table } : drawn;
  field("table").value = drawn.table;
  if (request.op === "another") field("seed").value = drawn.seed;
  keep();
}

async function work() {
  while (waiting.length) {
    const [request] = waiting;
    const sent = choices();
    const query = new URLSearchParams([...new FormData(form)].filter(([name]) => name.startsWith("setup-")));
    query.set("setup-op", request.op);
    query.set("setup-piece", request.piece);
    const stop = new AbortController();
    setTimeout(() => stop.abort(), PATIENCE_MS);
    try {
      const reply = await fetch(`${arranger.dataset.arranger}?${query}`, { signal: stop.signal });
      if (!reply.ok) throw new Error(reply.statusText);
      show(new DOMParser().parseFromString(await reply.text(), "text/html"), request, sent);
      waiting.shift();
    } catch {
      waiting.length = 0;
      heldBack = null;
      field("table").value = arranger.dataset.shows;
      dispatchEvent(new CustomEvent("refusal", { detail: "The server did not answer, so the table is as it was. Try again." }));
    }
    arranger.dataset.shows = field("table").value;
    paint();
  }
  if (heldBack) form.requestSubmit(heldBack.submitter);
  heldBack = null;
}

function ask(op, more = {}) {
  if (waiting.push({ op, piece: field("piece").value, ...more }) === 1) work();
  paint();
}

const move = (piece, east, north) => ask(`move ${east} ${north}`, { piece, east, north });

function catchUp() {
  clearTimeout(typing);
  const isStale = CHOICES.some((name) => field(name).value !== drawn[name]);
  if (isStale && waiting.at(-1)?.op !== "show") ask("show");
  paint();
}

function undo() {
  if (waiting.length || !earlier.length) return;
  for (const [name, value] of Object.entries(earlier.pop())) field(name).value = value;
  field("piece").value = "";
  ask("show", { isUndo: true });
}

function onKey(event) {
  if (!tools.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const list = field("piece");
  const count = list.options.length - 1;
  if (event.key === " ") list.selectedIndex = 1 + ((event.shiftKey ? Math.max(list.selectedIndex, 1) - 2 + count : list.selectedIndex) % count);
  else if (list.value && STEPS[event.key]) move(list.value, ...STEPS[event.key].map((step) => step * (event.shiftKey ? 1 : 10)));
  else if (list.value && KEYS[event.key]) ask(KEYS[event.key]);
  else return;
  event.preventDefault();
  paint();
}

// Until the tools are open, a thumb on the picture scrolls the page.
function followTools() {
  arranger.classList.toggle("is-arranging", tools.open);
  const attributes = { tabindex: "0", role: "application", "aria-label": "The terrain", "aria-describedby": "table-keys" };
  for (const [name, value] of Object.entries(attributes)) tools.open ? picture.setAttribute(name, value) : picture.removeAttribute(name);
}

for (const each of arranger.querySelectorAll("[data-needs-script]")) each.hidden = false;
for (const button of arranger.querySelectorAll("button[name]")) {
  button.type = "button"; // Or Enter in any field would press the first of them.
  button.addEventListener("click", () => ask(button.value));
}
undoButton.addEventListener("click", undo);
picture.addEventListener("keydown", onKey);
arranger.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  catchUp();
});
tools.addEventListener("toggle", followTools);
watchDrags(picture, {
  isOn: () => tools.open,
  onDrag(now) {
    drag = now;
    field("piece").value = now.piece;
    paint();
  },
  onEnd(done) {
    drag = null;
    if (done && (done.east || done.north)) move(done.piece, done.east, done.north);
    paint();
  },
});
form.addEventListener("input", ({ target, detail }) => {
  if (detail === "kept" || !target.name?.startsWith("setup-")) return;
  keep();
  clearTimeout(typing);
  typing = setTimeout(catchUp, TYPING_MS);
});
form.addEventListener("change", catchUp);
addEventListener("pageshow", catchUp);
form.addEventListener("submit", (event) => {
  if (!waiting.length) return;
  event.preventDefault();
  heldBack = event;
});
followTools();
paint();
