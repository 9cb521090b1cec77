// Runs axe-core, which must be loaded, and gives a line for each of its serious findings.
async (isWhole) => {
  const MARK = "data-contrast-sample";
  const SAMPLES = isWhole ? Infinity : 2;
  const STYLES = ["color", "backgroundColor", "backgroundImage", "opacity", "fontSize", "fontWeight", "position", "textShadow", "visibility"];
  const STATES = ["class", "disabled", "aria-disabled", "inert"];

  // Equal numbers mean that two elements, and their ancestors all the way up, are painted alike.
  const numbers = new Map();
  const looks = new Map([[null, 0]]);
  const samples = new Map();
  for (const element of document.querySelectorAll("*")) {
    const style = getComputedStyle(element);
    const paint = [...STYLES.map((name) => style[name]), ...STATES.map((name) => element.getAttribute(name))];
    const look = JSON.stringify([looks.get(element.parentElement), element.localName, paint]);
    if (!numbers.has(look)) numbers.set(look, numbers.size + 1);
    looks.set(element, numbers.get(look));

    const text = [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")).join("").trim();
    // axe gives no verdict on what is hidden, on one letter or on punctuation, so those cannot stand for a word.
    const kind = [looks.get(element), element.checkVisibility(), Math.min(text.length, 2), /[\p{L}\p{N}]/u.test(text)].join();
    samples.set(kind, (samples.get(kind) ?? 0) + 1);
    // Contrast is most of axe's work, and a table has hundreds of cells that are alike.
    if (samples.get(kind) <= SAMPLES || element.matches("input, select, textarea")) element.setAttribute(MARK, "");
  }
  // Findings about landmarks are never serious.
  const landmarks = axe.getRules().filter(({ ruleId }) => /^(region$|landmark-)/.test(ruleId));
  axe.configure({ rules: [{ id: "color-contrast", selector: `[${MARK}]` }, ...landmarks.map(({ ruleId }) => ({ id: ruleId, enabled: false }))] });

  // Preloading would fetch the stylesheets again, only for rules that we do not need. No frame has axe to answer.
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, iframes: false, selectors: false });
  document.querySelectorAll(`[${MARK}]`).forEach((element) => element.removeAttribute(MARK));
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.slice(0, 5).map((node) => `${id}: ${node.html.slice(0, 200)}\n  ${node.failureSummary ?? ""}`));
}
