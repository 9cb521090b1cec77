// Hides an editor's redraws from the player: what is under their thumb stays there, and the caret, the open
// panels and the scrolled lists stay as they were.
(() => {
  const TEXT_FIELDS = "textarea, input:is([type=text], [type=number], [type=search])";
  const form = document.getElementById("editor");
  const byId = (id) => document.getElementById(id);
  const sections = () => [...form.querySelectorAll("section")];

  const typedSinceSent = new Set();
  let touched = []; // Ways to find what the player last touched, the most exact first.
  let before = null;

  // A redraw replaces the form's elements, so they are found again by id or by position.
  function sectionFinder(section) {
    const index = sections().indexOf(section);
    return () => (index < 0 ? section : sections()[index]);
  }

  document.addEventListener("click", ({ target, detail: clicks }) => {
    // A moved row stays under a thumb or a pointer. For the keyboard, it is enough that the focus follows it.
    const rowButton = clicks ? target.closest(".row-actions button")?.id : null;
    touched = [() => rowButton && byId(rowButton), sectionFinder(target.closest("section"))];
  }, true);
  form.addEventListener("input", ({ target }) => {
    typedSinceSent.add(target);
    touched = [() => byId(target.id), sectionFinder(target.closest("section"))];
  });
  form.addEventListener("htmx:beforeSend", ({ target }) => target === form && typedSinceSent.clear());

  function placesOnScreen() {
    const inMidScreen = (section) => section.getBoundingClientRect().bottom > innerHeight / 2;
    const fallback = sectionFinder([...document.querySelectorAll("main section")].find(inMidScreen));
    return [...touched, fallback]
      .map((find) => ({ find, box: find()?.getBoundingClientRect() }))
      .filter(({ box }) => box?.height && box.bottom > 0 && box.top < innerHeight);
  }

  function keepPlace(places) {
    const place = places.find(({ find }) => find()?.offsetParent);
    const moved = place ? place.find().getBoundingClientRect().top - place.box.top : 0;
    if (Math.abs(moved) >= 1) scrollBy(0, moved);
  }

  // Scripts cannot place the caret in a number field, so the field that has it is put back whole.
  function keepCaret(field) {
    const fresh = field.matches(TEXT_FIELDS) && byId(field.id);
    if (!fresh || fresh === field || fresh.value !== field.value) return;
    field.ariaInvalid = fresh.ariaInvalid;
    fresh.replaceWith(field);
    field.focus({ preventScroll: true });
  }

  form.addEventListener("htmx:beforeSwap", () => {
    before = {
      places: placesOnScreen(),
      focused: document.activeElement,
      panels: [...form.querySelectorAll("details[id]")].map((panel) => [panel.id, { open: panel.open }]),
      lists: [...form.querySelectorAll(".offers")].map((list) => [list.id, { scrollTop: list.scrollTop }]),
    };
  });

  form.addEventListener("htmx:afterSwap", () => {
    if (!before) return;
    for (const [id, state] of [...before.panels, ...before.lists]) Object.assign(byId(id) ?? {}, state);
    for (const typed of typedSinceSent) {
      const fresh = byId(typed.id);
      if (fresh && fresh !== typed) Object.assign(fresh, { value: typed.value, checked: typed.checked });
    }
    keepCaret(before.focused);
    const { name } = byId("editor-revision").dataset;
    byId("item-name").textContent = name;
    document.title = `${name} · Mechwright`;
    keepPlace(before.places);
    before = null;
  });

  // Replacing an unchanged part would swallow a click that has begun on it.
  form.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    if (detail.target.isEqualNode(detail.fragment.firstElementChild)) detail.shouldSwap = false;
  });
})();
