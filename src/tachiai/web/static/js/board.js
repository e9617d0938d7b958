// Showing a board that the server has drawn.

import { keepingChoices } from "./choices.js";
import { morph } from "./morph.js";
import { session } from "./network.js";
import { announce } from "./notices.js";
import { startFromSealed } from "./sealed.js";
import { activate } from "./site.js";

export const root = document.getElementById("match");

let composition = null;
document.addEventListener("compositionstart", () => {
  composition = new Promise((resolve) => document.addEventListener("compositionend", resolve, { once: true }));
});

function bringToLife() {
  // Going back to a page, a browser would refill its fields by their positions.
  for (const form of root.querySelectorAll("form")) form.setAttribute("autocomplete", "off");
  activate();
  const board = document.getElementById("board")?.dataset;
  if (board) announce(board);
}

/** For the board that came with the page. */
export function wake() {
  keepingChoices(root, () => startFromSealed(root));
  root.classList.remove("waking");
  bringToLife();
}

export async function show(html) {
  await composition;
  if (session.isOver) return;
  document.dispatchEvent(new Event("redrawing"));
  morph(root, html, startFromSealed);
  bringToLife();
}
