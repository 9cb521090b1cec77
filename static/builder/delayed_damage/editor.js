// Lets a dial be typed like a spreadsheet: a cell is selected on arrival, and Enter moves down its column.
import { form, newKey } from "../../js/editor-fields.js";
import { addOperation } from "../../js/editor-queue.js";

const CELL = ".dd-row input[type=number]";
const cellsOf = (row) => [...row.querySelectorAll(CELL)];

// Drawn before the server answers, so that the very next keystroke lands in the new row.
function appendCopy(row) {
  const { noun, most } = row.parentElement.dataset;
  const number = Number(row.querySelector("b").textContent) + 1;
  if (number > Number(most)) return null;
  const copy = row.cloneNode(true);
  const listed = copy.querySelector("input[type=hidden]");
  const key = newKey();
  const [oldPrefix, prefix] = [listed.value, key].map((each) => `${listed.name}-${each}-`);
  for (const part of copy.querySelectorAll("*")) {
    for (const name of ["id", "name", "aria-describedby"]) {
      if (part.hasAttribute(name)) part.setAttribute(name, part.getAttribute(name).replace(oldPrefix, prefix));
    }
    const label = part.getAttribute("aria-label");
    if (label) part.setAttribute("aria-label", label.replace(`${noun} ${number - 1}`, `${noun} ${number}`));
    if (part.name === "op") part.value = part.value.replace(/[^:]+$/, key);
  }
  addOperation(`append:${listed.name}:${listed.value}:${key}`, { isDrawn: true });
  listed.value = key;
  copy.querySelector("b").textContent = number;
  row.after(copy);
  return copy;
}

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (event.target.id === "id_wear_length") {
    event.preventDefault();
    document.getElementById("wear").click();
  } else if (event.target.matches(CELL)) {
    event.preventDefault();
    const row = event.target.closest(".dd-row");
    const next = event.shiftKey ? row.previousElementSibling : row.nextElementSibling ?? appendCopy(row);
    if (next) cellsOf(next)[cellsOf(row).indexOf(event.target)]?.focus();
  }
});

// A redraw puts the focus back too, and selecting then would let the next digit replace the last.
let lastCell = null;
form.addEventListener("focusin", ({ target }) => {
  if (target.matches(CELL) && target.id !== lastCell) target.select();
  lastCell = target.id;
});
