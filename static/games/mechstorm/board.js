// Picking a unit, or going back, replaces the link that was pressed. Follow it with the view and the focus.
function showOrders() {
  const start = document.querySelector("#ms-actor, #ms-ready");
  if (!start) return;
  start.closest("details")?.setAttribute("open", "");
  start.scrollIntoView();
  start.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  if (event.target.closest("#board [data-pick]")) document.addEventListener("board:drawn", showOrders, { once: true });
});
