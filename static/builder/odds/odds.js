// Keeps what the player was looking at while figures inside a [data-odds] are redrawn.
const openTables = new Set();

function followAddress() {
  const address = document.querySelector("[data-odds-address]")?.dataset.oddsAddress;
  if (address) history.replaceState(null, "", address);
}

function showChosenRow() {
  const row = document.querySelector(".odds-ladder .odds-chosen");
  const ladder = row?.closest(".odds-ladder");
  if (ladder) ladder.scrollTop = row.offsetTop - ladder.clientHeight / 2;
}

const placeOf = (table) => table.closest("section").querySelector("h2").textContent;

document.addEventListener("toggle", ({ target }) => {
  if (target.matches("[data-odds] .chart-figures")) openTables[target.open ? "add" : "delete"](placeOf(target));
}, true);

document.addEventListener("htmx:afterSwap", (event) => {
  for (const table of document.querySelectorAll("[data-odds] .chart-figures")) {
    if (openTables.has(placeOf(table))) table.open = true;
  }
  if (event.target.id !== "odds-results") return;
  followAddress();
  showChosenRow();
});

function showFilled(isFilled) {
  const result = document.getElementById("fill-result");
  const hadFocus = result.contains(document.activeElement);
  for (const part of result.querySelectorAll("[data-filled]")) part.hidden = part.dataset.filled !== String(isFilled);
  document.getElementById("fill-undone").hidden = isFilled;
  const button = document.getElementById(isFilled ? "fill-back" : "fill-act");
  if (hadFocus) button.focus({ preventScroll: true });
  if (hadFocus) button.scrollIntoView({ block: "nearest" });
}

// A loadout, once asked for, follows the mech.
let isAsked = false;
document.addEventListener("htmx:beforeRequest", ({ detail }) => void (isAsked ||= detail.elt.id === "fill-form"));
document.addEventListener("editor:answered", ({ detail: { op, isRefused, isChanged } }) => {
  if (!isAsked) return;
  const pressed = [...document.querySelectorAll("#fill-result button")].find((button) => button.value === op);
  if (pressed && !isRefused) showFilled(pressed.id === "fill-act");
  else if (pressed || isChanged) htmx.trigger("#fill-form", "mech-changed");
});

if (location.search) followAddress();
showChosenRow();
