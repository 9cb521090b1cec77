// Getting about: the tabs, the swipe between sheets, the dialogs, and a screen that stays awake.
const deck = document.querySelector(".live-deck");
const tabs = document.querySelector(".live-tabs");
export const isSwiped = () => deck.scrollWidth > deck.clientWidth;
const tabOf = (panel) => tabs.querySelector(`[href="#${panel.id}"]`);

function markCurrent(panel) {
  const tab = tabOf(panel);
  if (tab.hasAttribute("aria-current")) return;
  tabs.querySelector("[aria-current]")?.removeAttribute("aria-current");
  tab.setAttribute("aria-current", "true");
  tabs.scrollTo({ left: tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2 });
  // A reload comes back here, and Back leaves the sheets.
  history.replaceState(history.state, "", panel.previousElementSibling ? `#${panel.id}` : location.pathname);
}

export function goTo(panel) {
  deck.scrollTo(isSwiped() ? { left: panel.offsetLeft } : { top: panel.offsetTop - deck.firstElementChild.offsetTop });
  markCurrent(panel);
}

let lock;
async function stayAwake() {
  if (!document.hidden && (!lock || lock.released)) lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

export function showPanels() {
  goTo([...deck.children].find((panel) => `#${panel.id}` === location.hash) ?? deck.firstElementChild);
  deck.addEventListener("scroll", () => isSwiped() && markCurrent(deck.children[Math.round(deck.scrollLeft / deck.clientWidth)]));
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
    if (target.matches("dialog") || target.closest("[data-closes]")) target.closest("dialog").close();
  });
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}
