// A double tap on anything marked `data-once` counts as one tap, whatever has come under the finger since the first.

const MILLISECONDS = 500;
const PIXELS = 30;

export function guardDoubleTaps() {
  let first = null;
  let ignoring = false;

  function onPress({ timeStamp, x, y }) {
    ignoring = first && timeStamp - first.timeStamp < MILLISECONDS && Math.hypot(x - first.x, y - first.y) < PIXELS;
  }

  function filter(event) {
    if (event.type === "click" && !event.detail) return; // a key or a screen reader
    if (ignoring) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") first = event.target.closest("[data-once]") && event;
  }

  addEventListener("beforeinput", () => (first = null));
  addEventListener("pointerdown", onPress, true);
  for (const type of ["pointerdown", "mousedown", "click"]) addEventListener(type, filter, true);
}
