// The account of what has happened. It scrolls in its place above the board, or unfolds. On the app's table a brief stands for it.
const brief = () => document.getElementById("in-brief");
const account = () => document.getElementById("in-full") ?? document.getElementById("latest");
const isUnfolded = (button) => button.getAttribute("aria-expanded") === "true";

/** Brings the first of the events after that one to the top, and gives what there is to read. */
export function showNews(after) {
  const news = [...account().querySelectorAll("[id^=told-]")].filter((each) => Number(each.id.slice("told-".length)) > after);
  if (brief()) {
    account().scrollTop = news[0]?.offsetTop ?? 0;
    return [brief()];
  }
  // One bare line, such as that a mech is done, is not worth the room.
  account().scrollTop = news.find((each) => each.children.length > 1)?.offsetTop ?? 0;
  return news.length ? news : [account()];
}

function offerUnfolding() {
  const button = document.getElementById("unfold");
  if (button && !brief()) button.hidden = !isUnfolded(button) && account().scrollHeight <= account().clientHeight + 1;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("#unfold");
  if (!button) return;
  button.setAttribute("aria-expanded", !isUnfolded(button));
  account().scrollTop = 0;
});
// Unfolded, it covers the map, so it gives way to whatever comes next.
const fold = () => brief() && document.getElementById("unfold").setAttribute("aria-expanded", false);
document.addEventListener("click", (event) => event.target.closest("#latest") || fold());
document.addEventListener("keydown", (event) => event.key === "Escape" && fold());

const sizes = new ResizeObserver(() => requestAnimationFrame(offerUnfolding));
document.addEventListener("board:drawn", () => {
  sizes.disconnect();
  if (document.getElementById("unfold")) for (const part of [account(), ...account().children]) sizes.observe(part);
});
