// A player's controls.
import { sheetAt, sheets, state } from "./army.js";
import { watchBoxes } from "./boxes.js";
import "./dice.js";
import { goTo } from "./panels.js";
import * as session from "./session.js";
import { notice, say } from "./status.js";

const words = document.querySelector(".live").dataset;
const taking = document.getElementById("take");
const undoButton = document.querySelector("[data-does=undo]");
let target;
let shownLink = "";

function markSheet({ unit }, values, what) {
  session.mark(values, what);
  const fallen = unit.tallied({ mayRise: false });
  if (Object.keys(fallen).length) session.mark(fallen);
}

function take(amount) {
  const values = target.unit.taking(amount, taking.querySelector("select").value);
  const count = Object.keys(values).length;
  taking.close();
  markSheet(target, values, `${target.name} takes ${count}`);
  const short = count < amount ? ` of ${amount}, as no box is left` : "";
  say(`${target.name} takes ${count}${short}. ${target.unit.fate}`);
}

const actions = {
  take(button) {
    target = sheetAt(button);
    const starts = Object.keys(target.unit.plan.takes);
    taking.querySelector("form").reset();
    taking.querySelector("[data-target]").textContent = target.name;
    taking.querySelector("select").replaceChildren(...starts.map((start, at) => new Option(at ? start : "The first row with boxes", start)));
    taking.querySelector("select").closest(".field").hidden = starts.length < 2;
    taking.showModal();
  },
  takeSome: (button) => take(Number(button.value)),
  done(button) {
    const sheet = sheetAt(button);
    session.mark(sheet.unit.tallied({ mayRise: true }), `${sheet.name}, check made`);
    sheet.section.focus({ preventScroll: true });
  },
  nextTurn() {
    const turn = Math.min((session.game.value("turn") || 1) + 1, state.mostTurns);
    session.mark(Object.assign({ turn }, ...sheets.map((sheet) => sheet.unit.nextTurn())), `the start of ${words.turn} ${turn}`);
    say(`It is ${words.turn} ${turn}. ${words.nextTurn}`);
  },
  undo() {
    const last = session.lastGame();
    if (last) {
      session.goBack(last);
      return say(last.key === session.game.key ? "Back in the last game." : "The last game comes back when the server answers.");
    }
    const step = session.game.undo();
    session.changed();
    say(step ? `Undone: ${step.what}.` : "There is nothing to undo.");
  },
  newGame() {
    if (!session.game.hasBegun) return say("This game has no marks yet.");
    session.mark({ ended: 1 });
    goTo(document.getElementById("overview"));
    const isStale = session.hasChanged && session.heard.isOffline;
    say(`A new game${isStale ? ", with the list as it was" : ""}. The last one is kept, and Undo goes back to it.`);
  },
  async print() {
    await session.syncNow();
    const { game, heard } = session;
    if (heard.isOffline || game.waiting.length) say("Printing needs the server, and the marks to have reached it.");
    else location.assign(game.record.id ? `/live/${game.record.id}/print/` : words.printUrl);
  },
  share: () => session.mark({ followed: 1 }),
  unshare: () => session.mark({ followed: 0 }),
  reload: () => location.reload(),
};

function drawControls() {
  const { game, heard } = session;
  undoButton.setAttribute("aria-disabled", !game.record.steps.length && !session.lastGame());
  const isFollowed = game.value("followed");
  notice("unshared", !isFollowed);
  notice("shared", isFollowed);
  notice("link-waits", "followed" in game.record.waiting && (heard.isOffline || heard.refusal));
  const link = isFollowed ? heard.link ?? "" : "";
  if (link === shownLink) return;
  shownLink = link;
  document.getElementById("follow-link").replaceChildren();
  if (link) htmx.ajax("GET", `/live/${game.record.id}/link/`, "#follow-link").catch(() => (shownLink = ""));
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-does]");
  if (button) actions[button.dataset.does](button);
});
taking.addEventListener("submit", (event) => {
  event.preventDefault();
  take(taking.querySelector("input").valueAsNumber);
});
document.addEventListener("live:drawn", drawControls);
watchBoxes(markSheet);
session.start();
