// Small behaviours that any page can ask for with a data attribute.
(() => {
  const onClick = (selector, act) =>
    document.addEventListener("click", (event) => {
      const element = event.target.closest(selector);
      if (element) act(element, event);
    });

  onClick("[data-step]", (button) => {
    const input = button.parentElement.querySelector("input");
    const next = (Number(input.value) || 0) + Number(button.dataset.step);
    input.value = Math.min(Math.max(next, input.min || -Infinity), input.max || Infinity);
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  });

  onClick("[data-copy]", async (button) => {
    const source = document.querySelector(button.dataset.copy);
    const label = button.querySelector("span");
    source.select();
    // The clipboard API is missing on plain HTTP, which is how phones reach a computer at home.
    const copied = await (navigator.clipboard?.writeText(source.value) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    label.dataset.was ??= label.textContent;
    label.setAttribute("aria-live", "polite");
    label.textContent = copied ? "Copied" : "Copy it by hand";
    setTimeout(() => (label.textContent = label.dataset.was), 2000);
  });

  onClick("[data-print]", () => print());

  const closeMenus = (keep) =>
    document.querySelectorAll("details.menu[open]").forEach((menu) => (menu.open = menu.contains(keep)));
  document.addEventListener("click", (event) => closeMenus(event.target));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.target.closest("details.menu")?.querySelector("summary").focus();
    closeMenus(null);
  });

  document.addEventListener("submit", (event) => {
    const question = event.submitter?.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  }, true);

  const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  htmx.onLoad((root) =>
    root.querySelectorAll("time[datetime]").forEach((time) => {
      time.textContent = localTime.format(new Date(time.dateTime));
    }),
  );

  function showRefusal(text) {
    document.querySelector(".toast[data-refusal]")?.remove();
    const toast = Object.assign(document.createElement("p"), { className: "notice error toast", role: "alert" });
    toast.textContent = text;
    toast.dataset.refusal = "";
    document.body.append(toast);
    setTimeout(() => toast.remove(), 8000);
  }
  addEventListener("refusal", ({ detail }) => showRefusal(detail));

  // The server explains a refusal in one plain sentence. A page that shows it itself cancels the event.
  addEventListener("htmx:responseError", ({ detail: { xhr }, defaultPrevented }) => {
    if (defaultPrevented) return;
    const isPlain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    showRefusal(isPlain ? xhr.responseText : "The server could not answer. Try again in a moment.");
  });

  // A page that Back brings out of the browser's memory would report old news.
  addEventListener("pageshow", (event) => event.persisted && document.querySelector(".messages")?.remove());

  const showOffline = (lost) => (document.getElementById("offline").hidden = !lost);
  addEventListener("offline", () => showOffline(true));
  addEventListener("online", () => showOffline(false));
  document.addEventListener("htmx:sendError", () => showOffline(true));
  document.addEventListener("htmx:afterOnLoad", () => showOffline(false));

  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

  function keepsLiveSheets() {
    try {
      return document.cookie.includes("hangar_left=") || Object.keys(localStorage).some((key) => key.startsWith("live-"));
    } catch {
      return false; // Storage may be forbidden.
    }
  }
  if (!document.getElementById("live-state") && keepsLiveSheets()) import("../builder/live/background.js").catch(() => {});
})();
