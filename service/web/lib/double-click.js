// The service can answer between the two clicks of a double click, and put a new offer under the
// pointer. So a second click, or a held key, never reaches anything that would make a move.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

export function guardAgainstDoubleClicks() {
  let touch = null; // The press behind the next click. Not every browser's click names its pointer.
  let lastTap = null;
  // A click's own count runs on through taps that are well apart, so taps are timed instead.
  const tappedTwice = () => lastTap !== null && touch.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(touch.clientX - lastTap.clientX, touch.clientY - lastTap.clientY) < DOUBLE_TAP_PIXELS;
  const swallow = (event) => {
    if (!event.target.closest?.("[data-once]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", (event) => (touch = event.pointerType === "mouse" ? null : event), true);
  addEventListener("click", (event) => {
    if (touch ? tappedTwice() : event.detail > 1) swallow(event);
    else lastTap = touch; // A tap that was ignored does not prolong the wait.
    touch = null;
  }, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);
}
