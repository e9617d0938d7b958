// A flat file's grids: their tabs, moving by keyboard, typing a matrix, pasting, pictures, and taking back a paste.

import { showPicture } from "../pictures.js";
import { editor, isBusy, openTab, opened, submit } from "./draft.js";
import "./folds.js";
import { editOf, flush, paste } from "./page.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Enter: [1, 0] };
const WIDEST_CELL = 32;
const SIGNS = { error: "✕", warning: "△" };

const panels = [...editor.querySelectorAll(".grid-panel")];
/** For each panel, what its pastes and removals have overwritten. */
const revertible = new Map(panels.map((panel) => [panel, []]));

function open(chosen) {
  for (const panel of panels) {
    panel.open = panel === chosen;
    editor.querySelector(`[aria-controls="${panel.id}"]`).ariaPressed = String(panel.open);
    panel.querySelector("[data-revert]")?.toggleAttribute("hidden", !revertible.get(panel).length);
  }
}

/** The address names the tab, so that a reload comes with its grid. */
function choose(panel) {
  const { section } = panel.dataset;
  open(panel);
  history.replaceState(null, "", `?${new URLSearchParams({ tab: section })}`);
  if ("undrawn" in panel.dataset) openTab(section);
}

function focus(field) {
  field?.focus();
  field?.select();
}

function explain(field) {
  document.getElementById("problem-here").textContent = field.dataset.severity ? `${SIGNS[field.dataset.severity]} ${field.title}` : "";
}

/** At once, so that typing can go on. The page names the row, and the server goes on calling it so. */
function addRow(button) {
  const rows = button.closest(".grid-panel").querySelector("tbody");
  const edit = JSON.parse(button.dataset.rowEdit);
  const name = edit.lines[0] + crypto.getRandomValues(new Uint32Array(1))[0];
  rows.insertAdjacentHTML("beforeend", button.dataset.row.replaceAll(edit.lines[0], name));
  submit({ ...edit, lines: [name] }, rows.lastElementChild);
  focus(rows.lastElementChild.querySelector(".cell"));
}

async function revert(panel) {
  await flush();
  const overwritten = revertible.get(panel).pop();
  if (overwritten) submit({ does: "revert", overwritten });
}

/** To the next cell of the matrix that play can use. */
function moveOn(current) {
  const cells = [...current.closest("tbody").querySelectorAll("td:not(.idle) > .cell")];
  if (cells.includes(current)) focus(cells[cells.indexOf(current) + 1]);
}

editor.addEventListener("click", ({ target }) => {
  const [tab, row] = [target.closest("[data-tab]"), target.closest("tr")];
  if (tab) choose(document.getElementById(tab.getAttribute("aria-controls")));
  if (target.matches("[data-revert]")) revert(target.closest(".grid-panel"));
  if (target.matches("[data-row]")) addRow(target);
  if (target.matches("td > .remove")) focus((row.nextElementSibling ?? row.previousElementSibling)?.querySelector(".cell"));
});

editor.addEventListener("change", ({ target }) => target.matches("[data-adds]") && (target.value = ""));
editor.addEventListener("led-to", ({ target }) => target.closest(".grid-panel") && choose(target.closest(".grid-panel")));
editor.addEventListener("focusin", ({ target }) => target.matches(".cell, [data-tab]") && explain(target));

editor.addEventListener("input", ({ target, isComposing, inputType }) => {
  if (target.matches("[data-picture]")) submit({ ...JSON.parse(target.closest("td").dataset.pictureEdit), lines: [target.value] });
  if (!target.matches(".cell")) return;
  // A character beyond Latin takes about two columns.
  if (!target.closest(".matrix")) target.size = Math.min(target.value.replace(/[^\0-\u02ff]/g, "##").length || 1, WIDEST_CELL);
  const isFull = inputType === "insertText" && !isComposing && /^\d\d$/.test(target.value);
  if (isFull && target.matches(".matrix td > .cell")) moveOn(target);
});

editor.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!target.matches("input.cell") || !STEPS[key] || event.isComposing || event.keyCode === 229) return;
  if (event.altKey || event.ctrlKey || event.metaKey || (event.shiftKey && key !== "Enter")) return;
  const [down, across] = event.shiftKey ? [-1, 0] : STEPS[key];
  // Left and right leave a cell only from its edge.
  const isInside = (across < 0 && target.selectionStart > 0) || (across > 0 && target.selectionEnd < target.value.length);
  if (isInside && target.type !== "checkbox") return;
  const cell = target.parentElement;
  const next = cell.closest("table").rows[cell.parentElement.rowIndex + down]?.cells[cell.cellIndex + across]?.querySelector(".cell");
  if (next) event.preventDefault();
  // The last row's key has nothing below it, so Enter goes on to fill the row in.
  const goesOn = key === "Enter" && down > 0 && cell.cellIndex === 0;
  focus(next ?? (goesOn ? cell.nextElementSibling.querySelector(".cell") : null));
});

editor.addEventListener("paste", (event) => {
  const [field, text] = [event.target, event.clipboardData.getData("text/plain")];
  if (!field.matches(".cell, [data-adds]") || !(field.matches("textarea") ? /\t/ : /[\t\n]/).test(text)) return;
  event.preventDefault();
  flush();
  paste(editOf(field, { targets: [editOf(field).does, document.documentElement.lang] }), text);
});

editor.addEventListener("drawn", ({ detail: { overwritten } }) => {
  if (overwritten.length) revertible.get(panels.find(({ id }) => id === `at/${overwritten[0].path[0]}`) ?? panels[0]).push(overwritten);
  open(panels.find((panel) => panel.open));
  explain(document.activeElement);
  for (const cell of isBusy() ? [] : editor.querySelectorAll("[data-picture-edit]")) {
    cell.querySelector("[data-picture]").value = cell.dataset.shows;
    showPicture(cell.firstElementChild);
  }
});

const first = panels.find((panel) => !("undrawn" in panel.dataset));
opened.add(first.dataset.section);
open(first);
