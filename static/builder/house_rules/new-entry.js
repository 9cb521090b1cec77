// Enter in a new weapon's or type's title adds it, and what has just been added comes into view.
import { byId, form } from "../../js/editor-fields.js";
import { addOperation, waiting } from "../../js/editor-queue.js";

document.addEventListener("submit", (event) => {
  const title = byId("id_new_title");
  if (event.submitter?.value !== "save" || document.activeElement !== title || !title.value) return;
  event.preventDefault();
  if (!waiting().some(({ op }) => op === "add:")) addOperation("add:");
}, true);

form.addEventListener("editor:answered", ({ detail: { op, isRefused } }) => {
  const added = op.startsWith("add:") && !isRefused && form.querySelector(".set-toggle[aria-expanded=true]");
  if (!added) return;
  added.focus({ preventScroll: true });
  added.scrollIntoView({ block: "start" });
});
