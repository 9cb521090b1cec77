// Makes the page's elements match fresh ones while keeping them, and so their focus, scroll and listeners.

/** Attributes named in an element's data-keep belong to the page, not to the server. */
function copyAttributes(kept, fresh) {
  const own = kept.dataset?.keep?.split(" ") ?? [];
  for (const name of new Set([...kept.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (own.includes(name) || value === kept.getAttribute(name)) continue;
    if (value === null) kept.removeAttribute(name);
    else kept.setAttributeNode(fresh.getAttributeNode(name).cloneNode());
  }
}

/** Once a player has touched a field, its attributes no longer say what it shows. */
function resetField(field) {
  if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.defaultChecked;
  else if (field.matches("select")) for (const option of field.options) option.selected = option.defaultSelected;
  else if (field.type !== "hidden" && field.value !== field.defaultValue) field.value = field.defaultValue;
}

// A form's `id` property is hidden by a field of that name.
const idOf = (node) => node.getAttribute?.("id");

/** `spared` is a field whose value is left alone. */
export function morph(root, freshRoot, spared) {
  const byId = new Map([...root.querySelectorAll("[id]")].map((element) => [idOf(element), element]));
  const focused = document.activeElement;

  // An element with an id is found wherever it was, and a plain one through the first id inside it.
  function partnerOf(fresh, parent, next) {
    const isAlike = (node) => node?.nodeName === fresh.nodeName && idOf(node) === idOf(fresh);
    if (idOf(fresh)) {
      const kept = byId.get(idOf(fresh));
      byId.delete(idOf(fresh));
      return isAlike(kept) && !kept.contains(parent) ? kept : null;
    }
    const landmark = byId.get(idOf(fresh.querySelector?.("[id]") ?? {}));
    for (let node = next; landmark && node; node = node.nextSibling) {
      if (node.contains(landmark) && isAlike(node)) return node;
    }
    return isAlike(next) ? next : null;
  }

  function update(kept, fresh) {
    if (kept.nodeType !== Node.ELEMENT_NODE) {
      if (kept.data !== fresh.data) kept.data = fresh.data;
      return;
    }
    copyAttributes(kept, fresh);
    let placed = null;
    const next = () => (placed ? placed.nextSibling : kept.firstChild);
    for (const child of fresh.childNodes) {
      const partner = partnerOf(child, kept, next()) ?? document.importNode(child, false);
      // Moving a node resets its scroll, so it is what stands before it that goes.
      while (partner.parentNode === kept && next() !== partner) next().remove();
      if (partner.parentNode !== kept) kept.insertBefore(partner, next());
      if (child.nodeName === "TEMPLATE") partner.innerHTML = child.innerHTML;
      update(partner, child);
      placed = partner;
    }
    while (next()) next().remove();
    if (kept !== spared && kept.matches("input, select, textarea")) resetField(kept);
  }

  update(root, freshRoot);
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
}
