// What is chosen or sent before the page's other scripts have run waits for them. So this one is not deferred.
(() => {
  const CHOSEN = "select, [type=checkbox], [type=radio], [type=file]";
  const choices = [];
  const sendings = new Map();

  function holdChoice(event) {
    const { target: field, type } = event;
    if (!field.matches(CHOSEN)) return;
    event.stopImmediatePropagation();
    // A script that starts may put the field back as it was.
    choices.push({ field, type, state: field.options ? { value: field.value } : { checked: field.checked } });
  }

  function holdSending(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
    sendings.set(event.submitter, event.target);
  }

  const holders = Object.entries({ input: holdChoice, change: holdChoice, submit: holdSending });
  for (const [type, hold] of holders) addEventListener(type, hold, true);
  addEventListener("DOMContentLoaded", () => setTimeout(() => {
    for (const [type, hold] of holders) removeEventListener(type, hold, true);
    for (const { field, type, state } of choices) Object.assign(field, state).dispatchEvent(new Event(type, { bubbles: true }));
    for (const [button, form] of sendings) if (!button || button.form === form) form.requestSubmit(button);
  }));
})();
