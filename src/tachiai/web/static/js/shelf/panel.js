// One section of the editor: typing, moving by keyboard, pasting, and adding or removing rows.

import { fit, nameOf, tableOf } from "./drawing.js";
import { addField, addSpare, cellsIn, paste } from "./pasting.js";
import { stateOf, undo } from "./undoing.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Enter: [1, 0] };

export class Panel {
  constructor(grid, changed) {
    Object.assign(this, { grid, changed, undoable: [] });
    this.element = document.getElementById(`${grid.key}-panel`);
    this.tab = document.querySelector(`[data-tab="${grid.key}"]`);
    // Until now, a press would have been lost.
    this.tab.disabled = false;
    for (const type of ["input", "keydown", "paste", "click"]) this.element.addEventListener(type, (event) => this[type](event));
    this.draw();
  }

  draw() {
    this.element.querySelector(".cells").replaceChildren(tableOf(this.grid));
    this.element.querySelector("[data-undo]").hidden = !this.undoable.length;
    this.element.querySelector("[data-add=languages]").hidden = !this.grid.spare.length;
    const fields = [...this.element.querySelectorAll("input, textarea")].filter((field) => field.place);
    this.fields = new Map(fields.map((field) => [`${field.place.row} ${field.place.field}`, field]));
  }

  fieldAt({ row, field }) {
    return this.fields.get(`${row} ${field}`);
  }

  nameAt(place) {
    return [this.element.dataset.title, place && nameOf(this.grid, place)].filter(Boolean).join(" · ");
  }

  focus(place) {
    const field = this.fieldAt(place);
    field?.focus();
    field?.select();
  }

  /** The section as a spreadsheet has it. Each cell is a text with its place. */
  lines() {
    const { heading, shape, fields, rows } = this.grid;
    const labels = fields.map(({ label }, field) => ({ text: label, place: { row: shape === "facts" ? 0 : -1, field } }));
    const entries = rows.map((texts, row) => texts.map((text, field) => ({ text, place: { row, field } })));
    const body = shape === "facts" ? labels.map((label, field) => [label, entries[0][field]]) : [labels, ...entries];
    return [[{ text: heading }], ...body];
  }

  reshape(change, focused) {
    change();
    this.draw();
    if (focused) this.focus(focused);
    this.changed();
  }

  reshapeUndoably(change, focused) {
    this.reshape(() => {
      const before = stateOf(this.grid);
      change();
      this.undoable.push({ before, after: stateOf(this.grid) });
    }, focused);
  }

  input({ target, isComposing, inputType }) {
    if (!target.place) return;
    const { row, field } = target.place;
    if (row < 0) this.grid.fields[field].label = target.value;
    else this.grid.rows[row][field] = target.value;
    fit(target);
    this.changed();
    const isFull = inputType === "insertText" && !isComposing && /^\d\d$/.test(target.value);
    if (this.grid.shape === "grid" && isFull && row >= 0 && field) this.moveOn(target);
  }

  /** To the next cell of the matrix that play can use. */
  moveOn(current) {
    const cells = [...this.element.querySelectorAll("td:not(.idle) > .cell")];
    const next = cells[cells.indexOf(current) + 1];
    if (next && cells.includes(current)) this.focus(next.place);
  }

  keydown(event) {
    const { target, key } = event;
    if (!target.place || !STEPS[key] || event.isComposing || event.keyCode === 229 || target.type === "textarea") return;
    if (event.altKey || event.ctrlKey || event.metaKey || (event.shiftKey && key !== "Enter")) return;
    const [down, across] = event.shiftKey ? [-1, 0] : STEPS[key];
    // Left and right leave a cell only from its edge.
    if ((across < 0 && target.selectionStart > 0) || (across > 0 && target.selectionEnd < target.value.length)) return;
    if (across && this.grid.shape === "facts") return;
    const { row, field } = target.place;
    event.preventDefault();
    this.focus(this.grid.shape === "facts" ? { row, field: field + down } : { row: row + down, field: field + across });
  }

  paste(event) {
    const [{ place }, text] = [event.target, event.clipboardData.getData("text/plain")];
    if (!place || !/[\t\n]/.test(text) || (event.target.type === "textarea" && !text.includes("\t"))) return;
    event.preventDefault();
    this.reshapeUndoably(() => paste(this.grid, cellsIn(text), { ...place, row: Math.max(place.row, 0) }), place);
  }

  click({ target }) {
    const { rows, fields } = this.grid;
    if (target.dataset.add === "row") this.reshape(() => rows.push(fields.map(() => "")), { row: rows.length, field: 0 });
    if (target.dataset.add === "column") this.reshape(() => addField(this.grid, ""), { row: -1, field: fields.length });
    if (target.dataset.add === "languages") this.reshape(() => this.grid.spare.forEach((field) => addSpare(this.grid, field)));
    if ("undo" in target.dataset) this.reshape(() => undo(this.grid, this.undoable.pop()));
    if (target.matches(".remove")) {
      this.reshapeUndoably(() => rows.splice(target.row, 1), { row: Math.min(target.row, rows.length - 2), field: 0 });
    }
  }
}
