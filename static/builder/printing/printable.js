// Shrinks the pages to fit a narrow screen. Printing ignores it.
(() => {
  const WIDEST_PAGE = 850;
  const fit = () => {
    const root = document.documentElement;
    root.style.setProperty("--fit", Math.min(1, root.clientWidth / WIDEST_PAGE));
  };
  new ResizeObserver(fit).observe(document.documentElement);
  document.querySelector("[data-print]")?.addEventListener("click", () => print());
})();
