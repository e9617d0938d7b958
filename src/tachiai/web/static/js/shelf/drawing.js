// One grid as a table of fields. Each field's `place` is its row and field in the grid; row -1 is a matrix's labels.

import { showPicture } from "../pictures.js";

const editor = document.getElementById("editor");
const PROSE = ["about", "note"];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A character beyond Latin takes about two columns.
const widthOf = (text) => text.length + (text.match(/[^\0-\u02ff]/g)?.length ?? 0);

export function fit(field) {
  const width = field.value ? Math.min(widthOf(field.value) + 2, 34) : 0;
  field.style.setProperty("--width", `max(2.6rem, ${width}ch)`);
}

export function nameOf(grid, { row, field }) {
  const key = grid.shape === "facts" ? "" : grid.rows[row]?.[0];
  return [key, grid.fields[field].label].filter(Boolean).join(grid.shape === "grid" && field ? " × " : " ");
}

function pictureCell(value, place) {
  const picker = document.getElementById("picture-cell").content.firstElementChild.cloneNode(true);
  Object.assign(picker.querySelector("[data-picture]"), { value, place });
  showPicture(picker);
  return picker;
}

function cell(grid, place) {
  const { key, holds, label } = grid.fields[place.field];
  const value = place.row < 0 ? label : grid.rows[place.row][place.field];
  if (key === "picture") return pictureCell(value, place);
  const isNumber = holds === "number" || grid.shape === "grid";
  // An input would drop the line ends.
  const isProse = value.includes("\n") || (grid.shape === "facts" && PROSE.includes(key));
  const field = element(isProse ? "textarea" : "input", { value, place, className: isNumber ? "cell number" : "cell" });
  Object.assign(field, { ariaLabel: nameOf(grid, place), spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  // A phone's number pad has no minus, so only the matrix gets it.
  if (grid.shape === "grid") field.inputMode = "numeric";
  fit(field);
  return field;
}

/** A close move never meets an extended one. */
function isIdle(grid, row, field) {
  const keys = [grid.rows[row][0], grid.fields[field].label].map((key) => Number.parseInt(key.normalize("NFKC"), 10));
  const [first, second] = keys.map((key) => key >= Number(editor.dataset.firstExtended));
  return grid.shape === "grid" && keys.every(Number.isInteger) && first !== second;
}

function entry(grid, row) {
  const cells = grid.fields.map((_, field) =>
    element(field ? "td" : "th", { className: isIdle(grid, row, field) ? "idle" : "" }, cell(grid, { row, field })),
  );
  const remove = element("button", { type: "button", className: "quiet remove", ariaLabel: editor.dataset.remove, row }, "×");
  return element("tr", {}, ...cells, element("td", {}, remove));
}

export function tableOf(grid) {
  if (grid.shape === "facts") {
    const fact = ({ label }, field) =>
      element("tr", {}, element("th", {}, label), element("td", {}, cell(grid, { row: 0, field })));
    return element("table", {}, element("tbody", {}, ...grid.fields.map(fact)));
  }
  const labels = grid.fields.map(({ label }, field) =>
    element("th", {}, grid.shape === "grid" && field ? cell(grid, { row: -1, field }) : label),
  );
  const entries = grid.rows.map((_, row) => entry(grid, row));
  return element("table", {}, element("thead", {}, element("tr", {}, ...labels)), element("tbody", {}, ...entries));
}
