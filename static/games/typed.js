// What the player has entered and not yet sent. It is put back each time the screen is drawn, but only at the
// step for which it was entered.
import { tab } from "./store.js";

const ASIDE = "aside";
// An undo may bring an earlier step back.
const MOST_KEPT = 12;
const drafts = new Map(tab.get("drafts", []));

const keyOf = (field) => (field.type === "checkbox" ? `${field.name}=${field.value}` : field.type === "radio" ? field.name : field.id || field.name);
const stepOf = (form) => form.closest("#screen").dataset.stepKey;

export const isAside = (form) => "aside" in form.dataset || !form.closest("#board, #advice");
export const draftName = (form, step = stepOf(form)) => `${isAside(form) ? ASIDE : step}/${form.getAttribute("id")}`;
export const draftText = (name) => JSON.stringify(drafts.get(name) ?? {});

function save() {
  const ofSteps = [...drafts.keys()].filter((name) => !name.startsWith(ASIDE));
  for (const name of ofSteps.slice(0, -MOST_KEPT)) drafts.delete(name);
  tab.set("drafts", [...drafts]);
}

export function remember(field) {
  if (!field.form.hasAttribute("id") || !field.name) return;
  const name = draftName(field.form);
  drafts.set(name, { ...drafts.get(name), [keyOf(field)]: field.type === "checkbox" ? field.checked : field.value });
  save();
}

export const remembered = (field, step) => (field.form ? drafts.get(draftName(field.form, step))?.[keyOf(field)] : undefined);

/** Forgets the drafts whose names pass the test, but for the fields in `carried`. */
export function forget(test, carried = []) {
  for (const [name, draft] of [...drafts].filter(([name]) => test(name))) {
    const kept = Object.entries(draft).filter(([key]) => carried.includes(key));
    if (kept.length) drafts.set(name, Object.fromEntries(kept));
    else drafts.delete(name);
  }
  save();
}

/** Gives the forms that now differ from what the server drew. */
export function putBack(root) {
  const changed = new Set();
  for (const field of root.querySelectorAll("input:not([type=hidden]), select, textarea")) {
    const value = remembered(field);
    if (field.disabled || value === undefined) continue;
    if (field.options && ![...field.options].some((option) => option.value === value)) continue;
    const [property, wanted] = field.type === "checkbox" ? ["checked", value]
      : field.type === "radio" ? ["checked", field.checked || field.value === value]
      : ["value", value];
    if (field[property] === wanted) continue;
    field[property] = wanted;
    changed.add(field.form);
  }
  return [...changed];
}
