// Saves the editor's form as it changes: one request at a time, in order, and again if one fails.
(() => {
  const PAUSE_MS = 250;
  const RETRY_MS = 3000;
  const form = document.getElementById("editor");
  const otherTabs = new BroadcastChannel("hangar");
  const byId = (id) => document.getElementById(id);
  const stored = () => byId("editor-revision").dataset;

  const queue = []; // The pressed buttons' operations; "" is a plain save.
  let sending = null;
  let failure = "";
  let timer = null;
  let whenSettled = null;

  const isWaiting = () => timer !== null || [sending, ...queue].some((op) => op !== null && op !== "refresh");
  const isSaved = () => !isWaiting() && stored().state === "saved";

  function showStatus() {
    const [state, text] = failure ? ["failed", `Not saved: ${failure}`]
      : isWaiting() ? ["saving", "Saving…"]
      : stored().state === "invalid" ? ["invalid", "Not saved: mend what is marked"]
      : stored().state === "conflict" ? ["conflict", "Not saved"]
      : ["saved", "Saved"];
    const status = byId("save-status");
    status.dataset.state = state;
    if (status.textContent !== text) status.textContent = text;
  }

  function send(op) {
    clearTimeout(timer);
    timer = null;
    if (op || !queue.includes("")) queue.push(op);
    next();
  }

  function sendLater(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => send(""), delay);
    showStatus();
  }

  function next() {
    if (sending === null && queue.length) {
      sending = queue.shift();
      const request = { source: form, target: form, values: { op: sending } };
      htmx.ajax("POST", form.getAttribute("action"), request).catch(() => {}).then(finished);
    }
    showStatus();
  }

  function finished() {
    const op = sending;
    sending = null;
    if (failure && op !== "refresh") {
      queue.unshift(op);
      return sendLater(RETRY_MS);
    }
    failure = "";
    if (op === "refresh") htmx.trigger(document.body, "refreshed");
    if (document.activeElement === document.body && op) byId(stored().focus)?.focus({ preventScroll: true });
    next();
    if (!isWaiting()) whenSettled?.();
  }

  form.addEventListener("htmx:afterRequest", (event) => {
    if (event.target !== form) return;
    const { xhr } = event.detail;
    const isPlain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    failure = xhr.status === 200 ? "" : isPlain ? xhr.responseText : "no connection. Retrying…";
  });
  form.addEventListener("htmx:responseError", (event) => event.target === form && event.preventDefault());

  form.addEventListener("input", (event) => {
    if (!event.target.name) return;
    sendLater(event.target.matches("select, [type=checkbox], [type=radio]") ? 0 : PAUSE_MS);
  });

  form.addEventListener("submit", (event) => {
    if (event.submitter?.hasAttribute("formaction")) return;
    event.preventDefault();
    if (event.submitter?.ariaDisabled !== "true" || isWaiting()) send(event.submitter?.value ?? "");
  });

  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (event.target.matches("textarea, input:not([type=checkbox], [type=radio])")) return;
    event.preventDefault();
    byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
  });

  // Leaving waits for the last save, so that the next page shows it.
  function leaveOnceSaved(event, leave) {
    if (event.defaultPrevented || !isWaiting() || failure) return;
    event.preventDefault();
    whenSettled = () => {
      whenSettled = null;
      leave();
    };
    send("");
  }
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([href^='#'], [target])");
    if (link && !event.ctrlKey && !event.metaKey) leaveOnceSaved(event, () => location.assign(link.href));
  });
  document.addEventListener("submit", (event) => {
    const { target, submitter } = event;
    leaveOnceSaved(event, () => target.requestSubmit(submitter?.isConnected ? submitter : null));
  });
  addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());

  // Follow changes made elsewhere, unless that would replace something unsaved.
  const refresh = () => !document.hidden && isSaved() && !queue.length && send("refresh");
  otherTabs.addEventListener("message", refresh);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  document.addEventListener("visibilitychange", () => (document.hidden && timer ? send("") : refresh()));
  document.body.addEventListener("saved", () => otherTabs.postMessage("saved"));
  document.body.addEventListener("reload-editor", () => send(isSaved() ? "reload" : ""));
})();
