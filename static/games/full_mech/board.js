// A typed measurement outranks a tapped one, so tapping one clears what was typed.
document.addEventListener("click", ({ target }) => {
  const exact = target.matches("[type=radio]") && target.closest(".fm-numbers")?.querySelector("[name=exact]");
  if (exact?.value) {
    exact.value = "";
    exact.dispatchEvent(new Event("input", { bubbles: true }));
  }
});
