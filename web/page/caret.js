// A phone's keyboard covers the foot of the page without making the page smaller. The browser cannot see
// the game's caret, so this slides the page until that is in the part which is still visible.

/** How much room is kept above and below the caret, in pixels. */
const MARGIN = 28;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {number[] | null} */
let caret = null;
/** How far the page has been slid up. */
let offset = 0;

/** @param {VisualViewport} viewport */
function neededOffset({ height, offsetTop, scale }) {
  // Zooming makes the viewport smaller too, and then the player chooses what to see.
  const isCovered = height * scale < main.clientHeight - 1;
  if (!caret || !isCovered) return 0;
  const [top = 0, bottom = 0] = caret;
  // The page stays where it is for as long as the caret is in view.
  const minOffset = bottom + MARGIN - (offsetTop + height);
  const maxOffset = top - MARGIN - offsetTop;
  return Math.max(minOffset, Math.min(offset, maxOffset), -offsetTop);
}

function slide() {
  offset = visualViewport ? Math.round(neededOffset(visualViewport)) : 0;
  main.style.translate = offset === 0 ? "" : `0 ${-offset}px`;
}

for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, slide);

/** @param {number[] | null} place the caret's top and bottom, if a text field has the focus */
export function keepCaretInView(place) {
  caret = place;
  slide();
}
