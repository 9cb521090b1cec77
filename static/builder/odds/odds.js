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

function showTrouble(event, text) {
  const notice = event.target.closest("[data-odds]")?.querySelector("[data-odds-trouble]");
  if (!notice) return;
  notice.textContent = text;
  notice.hidden = !text;
}

const placeOf = (table) => `${table.closest("[id]").id} ${table.closest("section").querySelector("h2").textContent}`;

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

document.addEventListener("htmx:afterRequest", (event) => {
  const { xhr, successful } = event.detail;
  if (successful) return showTrouble(event, "");
  // No status means a request that a newer one replaced, or a lost connection, which the page reports itself.
  if (!xhr.status) return;
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  showTrouble(event, `These figures may be out of date. ${explained ? xhr.responseText : ""}`);
});

if (location.search) followAddress();
showChosenRow();
