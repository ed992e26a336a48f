// Dragging a card from the hand into a row, along a row, or out of it.

import { cardArt } from "../shared/cards.js";

const SLACK = 10; // pixels that a finger may wander and still be tapping

function placeAt({ clientX: x, clientY: y }) {
  const row = document.elementFromPoint(x, y)?.closest(".row:not(.given)");
  if (!row) return null;
  const isBefore = (box) => box.bottom < y || (box.top <= y && box.left + box.width / 2 < x);
  const index = [...row.querySelectorAll(".laid")].filter((card) => isBefore(card.getBoundingClientRect())).length;
  return { row: row.dataset.row, index };
}

/** `drop(letter, from, to)` gets null for the hand, and for anywhere outside the rows. */
export function attachDragging(root, drop, isAllowed) {
  let drag = null;
  let dropped = false;

  function end() {
    drag?.picture?.remove();
    drag?.card.classList.remove("lifted");
    drag = null;
  }

  root.addEventListener("pointerdown", (event) => {
    const card = event.target.closest("[data-card]");
    end();
    dropped = false;
    if (card && event.button === 0 && isAllowed()) drag = { card, x: event.clientX, y: event.clientY };
  });
  addEventListener("pointermove", (event) => {
    if (!drag || !event.buttons) return;
    if (!drag.picture && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLACK) return;
    drag.picture ??= document.body.appendChild(cardArt(drag.card.dataset.card, { class: "dragged" }));
    drag.picture.style.translate = `${event.clientX}px ${event.clientY}px`;
    drag.card.classList.add("lifted");
  });
  addEventListener("pointerup", (event) => {
    const { card, picture } = drag ?? {};
    end();
    if (!picture) return;
    dropped = true;
    // A card let go where it was picked up was a clumsy tap.
    if (card.contains(document.elementFromPoint(event.clientX, event.clientY))) return card.click();
    const { card: letter, row, index } = card.dataset;
    drop(letter, row ? { row, index: Number(index) } : null, placeAt(event));
  });
  addEventListener("pointercancel", end);
  // The browser may follow a short drag with a click of its own, which would lay the card twice.
  root.addEventListener("click", (event) => dropped && event.detail && event.stopPropagation(), { capture: true });
}
