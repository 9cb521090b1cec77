// Brings a row that a button has just added into view, ready to be named.
document.getElementById("editor").addEventListener("editor:drawn", () => {
  const revision = document.getElementById("editor-revision");
  const name = revision.dataset.focus.endsWith("-name") && document.getElementById(revision.dataset.focus);
  if (!name) return;
  revision.dataset.focus = "";
  const folded = name.closest("details");
  if (folded) folded.open = true;
  // On a phone, the focus would raise the keyboard and carry the player away from the buttons.
  if (folded || matchMedia("(pointer: fine)").matches) name.select();
});
