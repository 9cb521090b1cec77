// Dragging a piece of terrain. A drag is { piece, east, north }, in tenths of an inch.
const REACH_PX = 18;
const STILL_PX = 5;
const SNAP_TENTHS = 5;

// A small piece is narrower than a finger, so a near miss takes it too.
function pieceAt(picture, { target, clientX, clientY }) {
  const gap = (shape) => {
    const { left, right, top, bottom } = shape.getBoundingClientRect();
    return Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
  };
  const near = [...picture.querySelectorAll("[data-piece]")].filter((shape) => gap(shape) <= REACH_PX);
  return (target.closest("[data-piece]") ?? near.sort((one, other) => gap(one) - gap(other))[0])?.dataset.piece;
}

export function watchDrags(picture, { isOn, onDrag, onEnd }) {
  let start = null;
  let drag = null;

  picture.addEventListener("pointerdown", (event) => {
    const piece = isOn() && event.isPrimary && !event.button && pieceAt(picture, event);
    if (!piece) return;
    start = event;
    picture.setPointerCapture(event.pointerId);
    onDrag((drag = { piece, east: 0, north: 0 }));
  });
  // Browsers ignore touch-action inside an SVG, and bare ground should still scroll the page.
  picture.addEventListener("touchstart", (event) => drag && event.preventDefault(), { passive: false });

  picture.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== start?.pointerId) return;
    const pixelsAnInch = picture.querySelector("svg").getScreenCTM().a;
    const pixels = [clientX - start.clientX, start.clientY - clientY];
    const isStill = Math.hypot(...pixels) < STILL_PX;
    const [east, north] = pixels.map((each) => (isStill ? 0 : Math.round((each * 10) / pixelsAnInch / SNAP_TENTHS) * SNAP_TENTHS));
    onDrag((drag = { piece: drag.piece, east, north }));
  });

  for (const type of ["pointerup", "pointercancel"]) {
    picture.addEventListener(type, ({ pointerId }) => {
      if (pointerId !== start?.pointerId) return;
      const done = type === "pointerup" ? drag : null;
      start = drag = null;
      onEnd(done);
    });
  }
}
