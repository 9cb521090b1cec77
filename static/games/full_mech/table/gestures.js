// Reads fingers, the mouse and the wheel on the map as taps, drags of a grip, pans and zooms.
import * as camera from "./camera.js";

const TAP_SLOP_PX = 9;
const WHEEL_REST_MS = 400;

const stepKey = () => document.getElementById("screen")?.dataset.stepKey;
const onStage = (event) => camera.stage().contains(event.target);
const placeOf = (event) => ({ x: event.clientX, y: event.clientY });
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** `gripAt(point)` gives null, or what is dragged from there: an object with `dragTo(point)` and `dropAt(point)`. */
export function listen({ tap, gripAt, letGo }) {
  const pointers = new Map();
  let gesture = null;

  document.addEventListener("keydown", camera.release, true);
  document.addEventListener("pointerdown", (event) => {
    camera.release();
    if (!onStage(event) || event.button) return;
    const at = placeOf(event);
    camera.stage().setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    if (pointers.size > 1) letGo();
    camera.hold();
    const point = camera.pointAt(at);
    gesture = pointers.size > 1 ? { hasMoved: true } : { at, point, step: stepKey(), grip: gripAt(point) };
  });

  document.addEventListener("pointermove", (event) => {
    const [was, at] = [pointers.get(event.pointerId), placeOf(event)];
    if (!was) return;
    gesture.hasMoved ||= apart(at, gesture.at) > TAP_SLOP_PX;
    if (!gesture.hasMoved) return;
    pointers.set(event.pointerId, at);
    const [other] = [...pointers.values()].filter((each) => each !== at);
    if (other) {
      camera.zoom(apart(at, other) / (apart(was, other) || 1), other);
      camera.pan((at.x - was.x) / 2, (at.y - was.y) / 2);
    } else if (gesture.grip) {
      gesture.grip.dragTo(camera.pointAt(at));
    } else {
      // Past the table's edge, a finger goes on to scroll the page.
      const left = camera.pan(at.x - was.x, at.y - was.y);
      if (event.pointerType !== "mouse") scrollBy(0, left);
    }
  });

  function lift(event) {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    // A press that began at one step is not meant for the next, which news may have put under the finger.
    if (event.type === "pointercancel" || gesture.step !== stepKey()) letGo();
    else if (!gesture.hasMoved) tap(gesture.point);
    else gesture.grip?.dropAt(camera.pointAt(placeOf(event)));
  }
  document.addEventListener("pointerup", lift);
  document.addEventListener("pointercancel", lift);

  let scrolledAt = -Infinity;
  addEventListener("scroll", (event) => (scrolledAt = event.timeStamp));
  document.addEventListener("wheel", (event) => {
    // With nothing left to zoom out to, or while the page is on the move, the wheel is the page's.
    const isScroll = (event.deltaY > 0 && camera.isWhole()) || event.timeStamp - scrolledAt < WHEEL_REST_MS || camera.stage().getBoundingClientRect().top < 0;
    if (!onStage(event) || (isScroll && !event.ctrlKey)) return;
    event.preventDefault();
    camera.zoom(2 ** (-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30) / 100), placeOf(event));
  }, { passive: false });
}
