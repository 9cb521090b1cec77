// A double tap counts once, and its second half never presses what the first half has just put there.
// Fields, and controls marked data-repeats, count every tap.
// This script is not deferred, because a page can be tapped as soon as it is drawn.
(() => {
  const DOUBLE_TAP_MS = 500;
  const READING_MS = 350; // Nobody has read a control that came under their finger less than this long ago.
  const FINGER_PX = 24;
  const REPEATS = "input, select, textarea, [data-step], [data-repeats]";
  const clock = (sinceLoad) => performance.timeOrigin + sinceLoad;

  function controlAt(element) {
    if (element?.matches("[data-backdrop-closes]")) return element;
    const control = element?.closest("button, a[href], summary, label, input, select, textarea");
    return control?.control ?? control;
  }

  // A redraw may reuse an element for another control, or replace it with its twin.
  const identity = (control) =>
    control ? ["id", "name", "href", "aria-label"].map((name) => control.getAttribute(name)).join()
      + (control.matches("button") ? control.value + control.textContent : "") : "";

  let last = null;
  let isTouch = false;
  try {
    // The first half may have led to this page.
    last = JSON.parse(sessionStorage.getItem("last-tap"));
    if (last) last.replacedAt = clock(performance.now());
  } catch {
    // Storage may be forbidden.
  }

  const isOnLastSpot = (event) => Math.hypot(event.clientX - last.x, event.clientY - last.y) <= FINGER_PX;
  const isQuick = (event) => clock(event.timeStamp) - last.at < DOUBLE_TAP_MS;

  function isEcho(event, control) {
    if (!last) return false;
    const isSame = identity(control) === last.identity;
    if (isSame && control.matches(REPEATS)) return false;
    if (!isTouch) return event.detail > 1;
    return isOnLastSpot(event) && (isQuick(event) || (!isSame && clock(event.timeStamp) - last.replacedAt < READING_MS));
  }

  function note(event, control) {
    last = { x: event.clientX, y: event.clientY, at: clock(event.timeStamp), identity: identity(control) };
    // Looking for what took its place would lay the page out a second time.
    last.staysPut = Boolean(control?.matches("[data-stays-put]"));
    try {
      sessionStorage.setItem("last-tap", JSON.stringify(last));
    } catch {
      // Then it guards this page only.
    }
  }

  // A map reads pointers itself, and gets no say in a second half.
  // Before a page is painted, Firefox's target is the document, which has no closest().
  const onMap = (event) => event.target.closest?.("[data-single-taps]");
  addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType !== "mouse";
    if (onMap(event) && last && isOnLastSpot(event) && isQuick(event)) event.stopImmediatePropagation();
  }, true);
  addEventListener("pointerup", (event) => onMap(event) && note(event, null), true);

  addEventListener("click", (event) => {
    const control = controlAt(event.target);
    // A key, a script and a label passing its click on are no taps.
    if (!event.detail || !event.isTrusted) return;
    if (!(control && isEcho(event, control))) return note(event, control);
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);

  // On a slow connection the second tap comes late, and so does what takes the first one's place.
  function lookUnderFinger() {
    if (!isTouch || !last || last.replacedAt || last.staysPut) return;
    const under = identity(controlAt(document.elementFromPoint(last.x, last.y)));
    if (under && under !== last.identity) last.replacedAt = clock(performance.now());
  }
  new MutationObserver(lookUnderFinger)
    .observe(document.documentElement, { subtree: true, childList: true, characterData: true, attributeFilter: ["open"] });
  // What was scrolled there is not new at the next redraw.
  addEventListener("scroll", lookUnderFinger, true);
})();
