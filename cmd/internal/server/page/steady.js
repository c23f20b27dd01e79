// Keeps a click from landing on what the reader has not aimed at. The question under the pointer stays
// where it is, and a button that decides takes no click for a moment after it has appeared or moved.

const MOMENT = 600;
const SLIGHT = 2; // Pixels.

const timers = new WeakMap();
let due = false;
let propped = null;

/** A view with `button.decides` in it calls this, before the document is patched to match it. */
export function steady() {
  if (due) return;
  due = true;
  const anchor = document.querySelector(".asked:hover") ?? document.querySelector(".questions:hover");
  const top = anchor?.getBoundingClientRect().top;
  const places = new Map(buttons().map((button) => [button, button.getBoundingClientRect()]));
  // This comes after the patch, and before anything is drawn or clicked.
  queueMicrotask(() => {
    due = false;
    if (anchor?.isConnected) hold(anchor, top);
    else release();
    for (const button of buttons()) if (hasMoved(button, places.get(button))) settle(button);
  });
}

const buttons = () => [...document.querySelectorAll("button.decides")];

function hasMoved(button, before) {
  const { x, y } = button.getBoundingClientRect();
  return !before || Math.hypot(x - before.x, y - before.y) > SLIGHT;
}

// The keyboard is not held up, since the focus moves with its button.
function settle(button) {
  clearTimeout(timers.get(button));
  button.toggleAttribute("data-settling", true);
  timers.set(button, setTimeout(() => button.removeAttribute("data-settling"), MOMENT));
}

/** Scrolls by as much as an element has moved. Where the page ends too soon for that, it is given room. */
function hold(anchor, top) {
  const moved = () => anchor.getBoundingClientRect().top - top;
  if (Math.abs(moved()) < 1) return;
  release();
  const to = scrollY + moved();
  propped = anchor;
  anchor.style.marginTop = `${Math.max(0, -to)}px`;
  document.body.style.minHeight = `${Math.max(0, to) + innerHeight}px`;
  scrollBy(0, moved());
}

/** Takes back the room that was given. */
export function release() {
  propped?.style.removeProperty("margin-top");
  document.body.style.removeProperty("min-height");
  propped = null;
}
