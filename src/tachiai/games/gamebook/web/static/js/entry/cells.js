// Typing a row as it is printed. Moves are even and pages odd, so two digits say whether to go to a cell or to fill one.

import { fieldsOf, focus, noteTyping } from "./fields.js";

const OFFSETS = { "+": 1, "-": -1, ArrowDown: 1, ArrowUp: -1, ArrowRight: 1, ArrowLeft: -1 };
const isCell = (field) => field.matches(".pairs input");

function beside(cell, offset) {
  const cells = fieldsOf(cell.form);
  return cells[cells.indexOf(cell) + offset] ?? cell;
}

/** Gives the cell to go on in. An even number that is no move of the row stays in sight, to be refused. */
function take(cell, number) {
  const named = fieldsOf(cell.form).find(({ name }) => Number(name) === number);
  if (named) return named;
  cell.value = cell.dataset.held = number || "00";
  return beside(cell, 1);
}

/** A number ends with its second digit, or with a space. An IME or a paste may bring several at once. */
function settle(cell) {
  const text = cell.value.normalize("NFKC");
  if (/^\d?$/.test(text) || /[^\d\s.,、。→]/.test(text)) return;
  const numbers = text.match(/\d\d?/g) ?? [];
  cell.value = cell.dataset.held;
  let next = cell;
  for (const number of numbers) next = take(next, Number(number));
  focus(next);
  noteTyping(cell.form);
}

export function handleCells(entry) {
  entry.addEventListener("focusin", ({ target }) => isCell(target) && (target.dataset.held = target.value));
  entry.addEventListener("input", ({ target, isComposing }) => isCell(target) && !isComposing && settle(target));
  entry.addEventListener("compositionend", ({ target }) => isCell(target) && settle(target));
  entry.addEventListener("keydown", (event) => {
    const offset = OFFSETS[event.key];
    if (!offset || !isCell(event.target) || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    focus(beside(event.target, offset));
  });
}
