// Brings a reply onto the page with idiomorph. What is under the player's thumb stays there, and the caret, the
// open panels and whatever is still to be saved stay as they were.
import { byId, focusOn, form, showTyped } from "./editor-fields.js";

let touched = []; // What the player last touched, the most exact first.

document.addEventListener("click", ({ target, detail: clicks }) => {
  // A moved row, or an offer in a changing list, stays under a thumb or a pointer. For the keyboard, it is enough
  // that the focus follows it.
  touched = [clicks ? target.closest(".row-actions button, [data-stays]") : null, target.closest("section")];
}, true);
form.addEventListener("input", ({ target }) => (touched = [target, target.closest("section")]));

function placesOnScreen() {
  const inMidScreen = (section) => section.getBoundingClientRect().bottom > innerHeight / 2;
  return [...touched, [...document.querySelectorAll("main section")].find(inMidScreen)]
    .map((element) => ({ element, box: element?.getBoundingClientRect() }))
    .filter(({ box }) => box?.height && box.bottom > 0 && box.top < innerHeight);
}

function keepPlace(places) {
  const place = places.find(({ element }) => element.offsetParent);
  const moved = place ? place.element.getBoundingClientRect().top - place.box.top : 0;
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}

function morph(element, fresh, morphStyle, typed) {
  const isPlayers = (name, owner) =>
    name === "open" || (["value", "checked"].includes(name) && owner.name in typed);
  Idiomorph.morph(element, fresh, {
    morphStyle,
    restoreFocus: false,
    callbacks: {
      beforeNodeMorphed: (node) => node !== byId("save-status"),
      beforeAttributeUpdated: (name, owner) => !isPlayers(name, owner),
    },
  });
}

function addRefusal(page, text) {
  const notice = Object.assign(page.createElement("div"), { className: "notice error" });
  notice.append(Object.assign(page.createElement("p"), { textContent: text }));
  page.getElementById("editor-remarks").append(notice);
}

/** `typed` has the fields that changed after the request left, and `refusal` is an earlier one to keep up. */
export function redraw(page, { isWhole, typed, refusal }) {
  const [places, focused] = [placesOnScreen(), document.activeElement];
  if (refusal) addRefusal(page, refusal);
  const liveParts = [...page.querySelectorAll("[hx-swap-oob]")];
  for (const part of liveParts) part.removeAttribute("hx-swap-oob");
  if (isWhole) morph(form, [...page.forms[0].childNodes], "innerHTML", typed);
  for (const part of liveParts) if (byId(part.id)) morph(byId(part.id), part.cloneNode(true), "outerHTML", typed);
  showTyped(typed);

  const { name, focus } = byId("editor-revision").dataset;
  byId("item-name").textContent = name;
  document.title = `${name} · Mechwright`;
  if (isWhole && document.activeElement === document.body) focusOn(byId(focused.id) ?? byId(focus), { preventScroll: true });
  keepPlace(places);
  form.dispatchEvent(new Event("editor:drawn"));
}
