// The map rings the hexes of the row that the master is on.

import { centreOf } from "../numbers.js";

const RADIUS = 23;

function ringAround(hex) {
  const { x, y } = centreOf(hex);
  return `M${x},${y - RADIUS}a${RADIUS},${RADIUS} 0 1 0 .01,0z`;
}

function point(row) {
  const map = document.querySelector("#battle-stage .map");
  map?.querySelector(".in-question")?.remove();
  if (!map || !row) return;
  const rings = document.createElementNS(map.namespaceURI, "path");
  rings.setAttribute("class", "in-question");
  rings.setAttribute("d", row.dataset.hexes.split(" ").map(ringAround).join(""));
  map.append(rings);
}

const focusedRow = () => document.activeElement?.closest(".ruling");

for (const event of ["focusin", "activated"]) document.addEventListener(event, () => point(focusedRow()));
document.addEventListener("pointerover", ({ target }) => {
  if (target.closest(".rulings")) point(target.closest(".ruling") ?? focusedRow());
});
