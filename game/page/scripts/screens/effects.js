// Full-screen animations: the strike's cross and the confetti. CSS hides them if the user prefers reduced motion.

import { byId, element } from "./dom.js";

const CONFETTI = 60;

export function clearEffects() {
  byId("effects").replaceChildren();
}

export function flashStrike() {
  byId("effects").replaceChildren(element("i", { className: "cross" }));
}

/** @param {number} share The fraction of the full confetti to show, from 0 to 1. */
export function celebrate(share = 1) {
  const length = Math.floor(CONFETTI * share);
  const pieces = Array.from({ length }, (_, index) => {
    const piece = element("i", { className: "confetti" });
    piece.style.left = `${((index + 0.5) * 100) / length}%`;
    piece.style.background = `hsl(${index * 67} 90% 58%)`;
    piece.style.animationDelay = `${Math.random() * 0.9}s`;
    return piece;
  });
  byId("effects").replaceChildren(...pieces);
}
