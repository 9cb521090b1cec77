// The account of what the computer did, which scrolls in its place above the board, or unfolds.
const account = () => document.getElementById("latest");
const isUnfolded = (button) => button.getAttribute("aria-expanded") === "true";

/** Brings the first of the events after that one to the top, and gives all of them. */
export function showNews(after) {
  const news = [...account().querySelectorAll("[id^=told-]")].filter((each) => Number(each.id.slice("told-".length)) > after);
  // One bare line, such as that a mech is done, is not worth the room.
  account().scrollTop = news.find((each) => each.children.length > 1)?.offsetTop ?? 0;
  return news.length ? news : [account()];
}

function offerUnfolding() {
  const button = document.getElementById("unfold");
  if (button) button.hidden = !isUnfolded(button) && account().scrollHeight <= account().clientHeight + 1;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("#unfold");
  if (!button) return;
  button.setAttribute("aria-expanded", !isUnfolded(button));
  account().scrollTop = 0;
});
const sizes = new ResizeObserver(() => requestAnimationFrame(offerUnfolding));
document.addEventListener("board:drawn", () => {
  sizes.disconnect();
  if (document.getElementById("unfold")) for (const part of [account(), ...account().children]) sizes.observe(part);
});
