// What flashes over the whole screen. The style sheet hides it where motion is unwanted.

import { byId, element } from "./dom.js";

const CONFETTI = 50;

export function clearEffects() {
  byId("effects").replaceChildren();
}

export function flashStrike() {
  byId("effects").replaceChildren(element("i", { className: "cross" }));
}

export function celebrate() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = element("i", { className: "confetti" });
    piece.style.left = `${(index * 100) / CONFETTI}%`;
    piece.style.background = `hsl(${index * 67} 90% 58%)`;
    piece.style.animationDelay = `${Math.random() * 0.9}s`;
    return piece;
  });
  byId("effects").replaceChildren(...pieces);
}
