// Says in the editor's bar whether all is saved, and leads to what is in the way.
import { byId, focusOn, form } from "./editor-fields.js";
import { discard, progress, waiting } from "./editor-queue.js";

function goToMarked() {
  const notes = form.querySelector(".notes[id^=id_] > .note.error")?.parentElement;
  if (!notes) return;
  const described = [...form.querySelectorAll(`[aria-describedby~="${notes.id}"]`)];
  const holder = described.find((each) => each.matches(":invalid")) ?? described[0] ?? notes.parentElement;
  const field = holder.querySelector("input:not([type=hidden])") ?? holder;
  const panel = notes.closest("details");
  if (panel) panel.open = true;
  focusOn(field, { preventScroll: true });
  field.scrollIntoView({ block: "center" });
}

function askToDiscard() {
  if (confirm("Discard what is not saved, and go back to what is?")) discard();
}

/** A state, its words, and perhaps the words and the act of a button. */
function describe() {
  const { state, failure } = progress();
  if (failure?.status) return ["failed", `Not saved: ${failure.cause} `, "Discard my changes", askToDiscard];
  if (failure) return ["failed", `Not saved: ${failure.cause}`];
  if (waiting().length) return ["saving", "Saving…"];
  if (state === "invalid") return [state, "Not saved: ", "mend what is marked", goToMarked];
  return [state, state === "saved" ? "Saved" : "Not saved"];
}

form.addEventListener("editor:progress", () => {
  const [status, [state, text, label = "", act]] = [byId("save-status"), describe()];
  status.dataset.state = state;
  if (waiting().length) byId("undo").removeAttribute("aria-disabled");
  if (status.textContent === text + label) return;
  status.textContent = text;
  if (act) status.append(Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick: act }));
});
