// The way to a grid's rare columns: Esc leads from a cell to their buttons, and a button back to the same row.

import { editor } from "./draft.js";

/** The ID of the row that was last typed in. */
let lastRow = null;
/** The button of the fold that the server is about to draw. */
let awaited = null;

/** False while the fold has no columns on the page. */
function enter(button) {
  const table = button.closest(".grid-panel").querySelector("table");
  const heading = table.querySelector(`[data-in-fold="${button.dataset.fold}"]`);
  if (!heading) return false;
  const rows = [...table.tBodies[0].rows];
  const cell = (rows.find(({ id }) => id === lastRow) ?? rows[0])?.cells[heading.cellIndex];
  // The row's number stays in sight at the left, and the fold begins beside it.
  table.parentElement.scrollLeft += heading.getBoundingClientRect().left - table.rows[0].cells[0].getBoundingClientRect().right;
  cell?.querySelector(".cell").focus();
  return true;
}

editor.addEventListener("focusin", ({ target }) => {
  if (target.matches("tbody .cell")) lastRow = target.closest("tr").id;
  if (target !== awaited) awaited = null;
});

editor.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-fold]");
  if (button?.ariaExpanded === "false") awaited = button;
  else if (button && !button.dataset.edit) enter(button);
});

editor.addEventListener("drawn", () => {
  if (awaited?.isConnected && enter(awaited)) awaited = null;
});

editor.addEventListener("keydown", ({ target, key, isComposing, keyCode }) => {
  if (key !== "Escape" || isComposing || keyCode === 229 || !target.matches(".cell")) return;
  target.closest(".grid-panel").querySelector("[data-fold]")?.focus();
});
