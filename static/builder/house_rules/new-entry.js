// Enter in a new weapon's or type's title adds it, and what has just been added comes into view.
const form = document.getElementById("editor");

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.target.id !== "id_new_title") return;
  event.preventDefault();
  if (!event.repeat && event.target.value) document.getElementById("add-entry").click();
});

form.addEventListener("editor:answered", ({ detail: { op, isRefused } }) => {
  const added = op.startsWith("add:") && !isRefused && form.querySelector(".set-toggle[aria-expanded=true]");
  if (!added) return;
  added.focus({ preventScroll: true });
  added.scrollIntoView({ block: "start" });
});
