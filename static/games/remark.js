// The one message over the screen. It goes when it is tapped, or when it may have ceased to be true.
const remark = document.getElementById("remark");

/**
 * A "refusal" is about the screen as it stands, "closed" about the link and "lost" about the connection. What became
 * of an entry, its "fate", stays true.
 */
export function say(text, kind = "refusal") {
  if (remark.firstElementChild.textContent !== text) remark.firstElementChild.textContent = text;
  remark.dataset.kind = kind;
  remark.classList.toggle("error", kind !== "fate");
  remark.hidden = !text;
}

export const clear = (kind) => remark.dataset.kind === kind && say("");
export const clearPassing = () => clear("refusal");

// A board's scripts bring this to the page of an earlier moment too, where nothing is entered.
remark?.addEventListener("click", () => say(""));
