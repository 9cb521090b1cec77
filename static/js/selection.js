// The hangar's selection. It lasts through searches, pages and reloads, until its tab is closed.
(() => {
  const KEY = "hangar-selection";
  const bar = () => document.getElementById("selection");
  const boxes = () => [...document.querySelectorAll("input[form=selection]")];
  const refuse = (detail) => dispatchEvent(new CustomEvent("refusal", { detail }));
  let selected = new Set();

  function recall() {
    try {
      selected = new Set(JSON.parse(sessionStorage.getItem(KEY)));
    } catch {
      // Storage may be forbidden. Then only this page has it.
    }
  }

  function remember() {
    try {
      sessionStorage.setItem(KEY, JSON.stringify([...selected]));
    } catch {
      // As above.
    }
  }

  function draw() {
    if (!bar()) return;
    const elsewhere = new Set(selected);
    for (const box of boxes()) box.checked = elsewhere.delete(box.value);
    const fields = [...elsewhere].map((value) => Object.assign(document.createElement("input"), { type: "hidden", name: "id", value }));
    bar().querySelector("[data-elsewhere]").replaceChildren(...fields);
    bar().hidden = !selected.size;
    bar().querySelector("[data-count]").textContent = `${selected.size} selected`;
    bar().querySelector("[data-unseen]").textContent = elsewhere.size ? `${elsewhere.size} not on this page` : "";
    const here = selected.size - elsewhere.size;
    const head = document.querySelector("input[data-select-page]");
    if (head) Object.assign(head, { checked: here === boxes().length, indeterminate: here > 0 && here < boxes().length });
  }

  function select(ids, isOn) {
    const most = Number(bar().dataset.most);
    for (const id of ids) {
      if (!isOn) selected.delete(id);
      else if (selected.size < most) selected.add(id);
    }
    if (isOn && ids.some((id) => !selected.has(id))) refuse(`At most ${most} can be selected at once.`);
    remember();
    draw();
  }

  async function selectMatching(address) {
    try {
      select((await (await fetch(address)).json()).ids, true);
    } catch {
      refuse("The server could not be asked, so no more were selected. Try again.");
    }
  }

  document.addEventListener("change", ({ target }) => {
    if (target.matches("input[form=selection]")) select([target.value], target.checked);
  });

  document.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-select-page], [data-select-all], [data-select-none]");
    if (!control) return;
    if ("selectPage" in control.dataset) select(boxes().map((box) => box.value), control.checked ?? true);
    else if ("selectAll" in control.dataset) selectMatching(control.dataset.selectAll);
    else {
      // The button is about to be hidden, with the focus on it.
      (boxes().find((box) => box.checked) ?? document.getElementById("main")).focus({ preventScroll: true });
      select([...selected], false);
    }
  });

  // Such a form's own address names the selection, so nothing is lost if it fails.
  addEventListener("submit", ({ target, submitter, defaultPrevented }) => {
    if (defaultPrevented) return;
    if (target.matches("[data-ends-selection]")) selected.clear();
    else selected.delete(submitter?.dataset.unselects);
    remember();
  });

  document.addEventListener("htmx:afterSwap", draw);
  addEventListener("pageshow", () => {
    recall();
    draw();
  });
  recall();
  draw();
})();
