// What the player has entered and not yet sent. It is put back each time the screen is drawn.
import { tab } from "./store.js";

let typed = tab.get("typed", {});

const formOf = (field) => field.form?.getAttribute("id");
const keyOf = (field) => (field.type === "checkbox" ? `${field.name}=${field.value}` : field.type === "radio" ? field.name : field.id || field.name);

export function remember(field) {
  const form = formOf(field);
  if (!form || !field.name) return;
  (typed[form] ??= {})[keyOf(field)] = field.type === "checkbox" ? field.checked : field.value;
  tab.set("typed", typed);
}

export const isRemembered = (field) => typed[formOf(field)]?.[keyOf(field)] !== undefined;

/** With no forms, forgets everything. */
export function forget(forms) {
  if (forms) for (const id of forms) delete typed[id];
  else typed = {};
  tab.set("typed", typed);
}

export function putBack(root) {
  for (const field of root.querySelectorAll("input:not([type=hidden]), select, textarea")) {
    if (field.disabled || !isRemembered(field)) continue;
    const value = typed[formOf(field)][keyOf(field)];
    if (field.type === "checkbox") field.checked = value;
    else if (field.type === "radio") field.checked ||= field.value === value;
    else if (field.options && ![...field.options].some((option) => option.value === value)) continue;
    else if (field.value !== value) field.value = value;
  }
}
