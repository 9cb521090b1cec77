// An editor's fields as plain data: a list of texts for each name.
export const form = document.getElementById("editor");
export const byId = (id) => document.getElementById(id);
export const newKey = () => `n${crypto.getRandomValues(new Uint32Array(1))[0].toString(16)}`;

const isTick = (input) => input.matches("[type=checkbox], [type=radio]");
const inputsOf = (root) => [...root.querySelectorAll(":is(input, select, textarea)[name]")];
const named = (name) => inputsOf(form).filter((input) => input.name === name);

function gather(inputs, read) {
  const fields = {};
  for (const input of inputs) {
    fields[input.name] ??= [];
    if (input.checked || !isTick(input)) fields[input.name].push(read(input));
  }
  return fields;
}

// A number field gives no value for text that is no number, and that must not pass for a blank.
export const typedIn = (name) => gather(named(name), (input) => (input.validity.badInput ? "?" : input.value));

/** The fields as the server wrote them. */
export const writtenIn = (root) => gather(inputsOf(root), (input) => (input.type === "number" ? input.defaultValue : input.value));

export function showTyped(fields) {
  for (const input of inputsOf(form)) {
    const values = fields[input.name];
    if (values && isTick(input)) input.checked = values.includes(input.value);
    else if (values && input.value !== values[0] && !input.validity.badInput) input.value = values[0];
  }
}

/** Chromium can crash if the focus is put inside a closed panel. */
export function focusOn(element, options) {
  const summary = element?.closest("details:not([open])")?.querySelector("summary");
  (summary ?? element)?.focus(options);
}
