// The dice roller. Nothing that it rolls is stored.
const ROLLS_SHOWN = 4;
const dialog = document.getElementById("dice");

function roll(sides) {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return (random % sides) + 1;
}

dialog.addEventListener("click", ({ target }) => {
  const count = Number(target.closest("[data-rolls]")?.dataset.rolls);
  if (!count) return;
  const sides = Number(dialog.querySelector("[name=sides]:checked").value);
  const faces = Array.from({ length: count }, () => roll(sides));
  const line = document.getElementById("live-roll").content.cloneNode(true);
  line.querySelector("span").append(...faces.flatMap((face) => [Object.assign(document.createElement("b"), { textContent: face }), " "]));
  line.querySelector("small").textContent = `${count}d${sides}: ${faces.reduce((sum, face) => sum + face)} in all`;
  const rolls = dialog.querySelector("ol");
  rolls.prepend(line);
  rolls.children[ROLLS_SHOWN]?.remove();
  rolls.scrollTop = 0;
});
