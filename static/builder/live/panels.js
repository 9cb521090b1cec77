// Getting about: the tabs, the swipe between sheets, the dialogs, and a screen that stays awake.
const deck = document.querySelector(".live-deck");
const tabs = document.querySelector(".live-tabs");
let current = deck.firstElementChild;
let width;

const isInView = ({ offsetLeft, offsetWidth }) => Math.abs(offsetLeft + offsetWidth / 2 - deck.scrollLeft - width / 2) <= width / 2;

function markCurrent(panel) {
  current.classList.remove("is-current");
  tabs.querySelector("[aria-current]")?.removeAttribute("aria-current");
  current = panel;
  panel.classList.add("is-current");
  const tab = tabs.querySelector(`[href="#${panel.id}"]`);
  tab.setAttribute("aria-current", "true");
  tabs.scrollTo({ left: tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2 });
  // A reload comes back here, and Back leaves the sheets.
  history.replaceState(history.state, "", panel.previousElementSibling ? `#${panel.id}` : location.pathname);
}

export function goTo(panel) {
  width = deck.clientWidth;
  if (!isInView(panel)) deck.scrollTo({ left: panel.offsetLeft });
  markCurrent(panel);
}

export const swipe = (direction) => deck.scrollBy({ left: direction * current.offsetWidth });

// Turning the device scrolls too, and must not change the unit.
function followScroll() {
  if (width === deck.clientWidth && !isInView(current)) markCurrent([...deck.children].find(isInView) ?? current);
}

let lock;
async function stayAwake() {
  if (!document.hidden && (!lock || lock.released)) lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

export function showPanels() {
  goTo([...deck.children].find((panel) => `#${panel.id}` === location.hash) ?? deck.firstElementChild);
  deck.addEventListener("scroll", followScroll);
  addEventListener("resize", () => goTo(current));
  document.addEventListener("click", (event) => {
    const { target } = event;
    const link = target.closest('.live a[href^="#"]');
    if (link) {
      event.preventDefault();
      const panel = document.querySelector(link.hash);
      goTo(panel);
      panel.focus({ preventScroll: true });
    }
    if (target.closest(".menu-items .button")) target.closest("details").open = false;
    document.getElementById(target.closest("[data-opens]")?.dataset.opens)?.showModal();
    // The dialog itself is hit only by a tap beside it.
    if (target.matches("[data-backdrop-closes]") || target.closest("[data-closes]")) target.closest("dialog").close();
  });
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}
