(() => {
  const file = document.getElementById("id_file");
  const pasted = document.getElementById("id_pasted");
  const preview = document.getElementById("preview");
  // A chosen file comes first, so typing must put it aside.
  pasted.addEventListener("input", () => {
    file.value = "";
    preview.replaceChildren();
  });
  preview.addEventListener("htmx:afterSettle", () => preview.scrollIntoView({ block: "nearest" }));
})();
