// An ordinary form applies once however often it is sent, and keeps what was typed until it is answered.
(() => {
  const SECOND_TAP_MS = 3000;
  const LEAVING_MS = 15000;
  const TYPED = "select, textarea, input:not([type=hidden], [type=password], [type=file], [data-no-draft])";

  const recall = (key) => {
    try {
      return JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null; // Storage may be forbidden.
    }
  };
  const remember = (key, value) => {
    try {
      if (value) sessionStorage.setItem(key, JSON.stringify(value));
      else sessionStorage.removeItem(key);
    } catch {
      // Or full. Then only this page has it.
    }
  };

  // Drafts, of the forms marked data-draft. Its value tells apart the forms of one address.
  const here = () => location.origin + location.pathname + location.search;
  const draftKey = (form) => `form-draft ${here()} ${form.dataset.draft}`;
  const drafted = [...document.querySelectorAll("form[data-draft]")];

  document.addEventListener("input", ({ target }) => {
    if (!drafted.includes(target.form) || !target.name || !target.matches(TYPED)) return;
    const key = draftKey(target.form);
    const value = target.type === "checkbox" && !target.checked ? null : target.value;
    remember(key, { ...recall(key), [target.name]: value });
  });

  function restore(form) {
    const draft = recall(draftKey(form)) ?? {};
    for (const field of form.querySelectorAll(TYPED)) {
      const value = draft[field.name];
      if (value === undefined || field.matches(":disabled")) continue;
      if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.value === value;
      else if (!field.options || [...field.options].some((option) => option.value === value)) field.value = value;
      field.closest("details")?.setAttribute("open", "");
    }
    if (Object.keys(draft).length) form.dispatchEvent(new Event("change"));
  }

  // The server knows a sending by its `once`, so the same button keeps it until an answer has been seen.
  function onceFor(form, button) {
    const what = [here(), button?.getAttribute("formaction") ?? form.getAttribute("action"), button?.value].join();
    const earlier = recall("unanswered");
    const once = earlier?.what === what ? earlier.once : crypto.getRandomValues(new Uint32Array(4)).join("-");
    remember("unanswered", { what, once, from: here(), draft: drafted.includes(form) && draftKey(form) });
    return once;
  }

  function noteAnswer() {
    const sent = recall("unanswered");
    const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    const isAnswer = sent && (here() !== sent.from || (document.referrer === sent.from && !isBack));
    if (!isAnswer || document.querySelector("[data-reload]")) return;
    remember("unanswered", null);
    if (sent.draft && !drafted.map(draftKey).includes(sent.draft)) remember(sent.draft, null);
  }

  // A device with no network may still reach a server of its own, so only the server can say.
  let isReachable = false;
  async function sendIfReachable(form, button) {
    isReachable = await fetch("/health", { cache: "no-store" }).then(() => true, () => false);
    if (isReachable) form.requestSubmit(button);
    else dispatchEvent(new CustomEvent("refusal", { detail: "Not sent: there is no connection. Try again once it is back." }));
    isReachable = false;
  }

  let sent = null;
  addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    const button = submitter ?? form;
    // A download never leaves the page, so the form opens again by itself.
    if (sent?.button === button && event.timeStamp - sent.at < SECOND_TAP_MS) return event.preventDefault();
    if (!navigator.onLine && !isReachable) {
      event.preventDefault();
      return sendIfReachable(form, submitter);
    }
    sent = { button, at: event.timeStamp };
    if (form.elements.once) form.elements.once.value = onceFor(form, submitter);
  });
  addEventListener("pageshow", () => (sent = null));

  addEventListener("htmx:configRequest", ({ detail: { elt, headers, triggeringEvent } }) => {
    const button = triggeringEvent?.submitter;
    if (button?.hasAttribute("data-once")) headers["X-Once"] = onceFor(elt, button);
  });

  // A page that watches for news must not reload itself over its own form's answer.
  addEventListener("htmx:beforeOnLoad", (event) => {
    if (event.target.matches("[data-watch]") && sent && event.timeStamp - sent.at < LEAVING_MS) event.preventDefault();
  });

  noteAnswer();
  // After htmx has started, so that what follows a field follows its draft too.
  addEventListener("DOMContentLoaded", () => drafted.forEach(restore));
})();
