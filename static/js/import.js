(() => {
  const file = document.getElementById("id_file");
  const pasted = document.getElementById("id_pasted");
  const preview = document.getElementById("preview");
  // A chosen file comes first, so typing must put it aside.
  pasted.addEventListener("input", () => {
    file.value = "";
    preview.replaceChildren();
  });
  // From its top, or a long list would push the choice of encoding out of sight.
  preview.addEventListener("htmx:afterSettle", () => preview.scrollIntoView({ block: "start" }));
})();
