// An editor's page. Each control carries its edit in data-edit, and gives it its text.

import { address } from "../network.js";
import "../site.js";
import { editor, isBusy, noteTyping, sender, showKeeping, submit, unsent, waits } from "./draft.js";

const PAUSE_MS = 400;
const IS_A_TABLE = /[\t|｜]|\S\s*\n\s*\S/;

let pause;

export const editOf = (control, more = {}) => ({ ...JSON.parse(control.dataset.edit), ...more });
const linesOf = (text) => text.split(/\r\n|\r|\n/);

function changed(field) {
  const edit = editOf(field);
  if (edit.does !== "toggle") edit.lines = [field.type === "checkbox" ? String(field.checked) : field.value];
  if (["type", "rename"].includes(edit.does) || edit.lines[0]) submit(edit, field);
  else if (unsent.delete(field)) showKeeping(false);
}

const sendWaiting = () => [...unsent].filter(waits).forEach(changed);

export function flush() {
  [...unsent].forEach(changed);
  return sender.saved();
}

export async function paste(edit, text) {
  const wasKept = await submit({ ...edit, does: "paste", lines: linesOf(text) });
  if (wasKept) editor.querySelector(".pasted")?.scrollIntoView({ block: "nearest" });
  return wasKept;
}

// A fault may be of something that has no element, such as a row, so the nearest one stands in.
const nearestTo = (id) => document.getElementById(id) ?? document.getElementById(`${id}/0`) ?? nearestTo(id.slice(0, id.lastIndexOf("/")));

async function leadTo(id) {
  nearestTo(id).dispatchEvent(new Event("led-to", { bubbles: true }));
  if (nearestTo(id).matches("[data-undrawn]")) await sender.saved();
  const element = nearestTo(id);
  for (let folded = element.closest("details"); folded; folded = folded.parentElement.closest("details")) folded.open = true;
  const field = element.matches("[data-edit]") ? element : element.querySelector(":is(input, select)[data-edit], button");
  document.getElementById("problems").open = false;
  (field ?? element).scrollIntoView({ block: "center", inline: "center" });
  field?.focus({ preventScroll: true });
  if (field?.matches(".cell")) field.select();
}

const CLICKS = {
  async "[data-text-from]"(button) {
    const box = document.getElementById(button.dataset.textFrom);
    const text = box.value;
    if ((await paste(editOf(button), text)) && box.value === text) box.value = "";
  },
  "button[data-edit]:not([data-text-from])": (button) => (sendWaiting(), submit(editOf(button))),
  "[data-undo]": () => (sendWaiting(), submit(null)),
  "[data-leads-to]": (button) => leadTo(button.dataset.leadsTo),
  async "[data-saves-then]"(button) {
    if (!(await flush())) return;
    const { url } = button.form.dataset;
    if (sender.isSending(url)) return;
    const isSaved = await sender.order({ request: () => [url, "POST", {}], content: url }).then(() => true, () => false);
    if (isSaved) location.assign(address(button.dataset.savesThen));
  },
};

editor.addEventListener("click", ({ target }) => {
  for (const [selector, action] of Object.entries(CLICKS)) {
    const control = target.closest(selector);
    if (control) action(control);
  }
});

editor.addEventListener("input", ({ target }) => {
  if (target.dataset.edit) noteTyping(target);
  if (!waits(target)) return;
  clearTimeout(pause);
  pause = setTimeout(sendWaiting, PAUSE_MS);
});
editor.addEventListener("change", ({ target }) => target.dataset.edit && !waits(target) && changed(target));
// Typing that ends where it began is no change.
editor.addEventListener("focusout", ({ target }) => unsent.has(target) && !waits(target) && changed(target));

editor.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (!event.target.matches("input[data-edit]:not([data-prose], .cell, [data-adds])") || !IS_A_TABLE.test(text)) return;
  event.preventDefault();
  flush();
  paste(editOf(event.target), text);
});

// In a table, Enter goes down the column.
editor.addEventListener("keydown", (event) => {
  const cell = event.target.matches("input:not(.cell)") && event.target.closest("td");
  if (!cell || event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  const line = event.shiftKey ? cell.parentElement.previousElementSibling : cell.parentElement.nextElementSibling;
  line?.cells[cell.cellIndex]?.querySelector("input, select")?.focus();
});

// What is fielded or saved must have the last thing that was typed.
editor.addEventListener("submit", async (event) => {
  if (!isBusy() && !unsent.size) return;
  event.preventDefault();
  event.stopPropagation();
  if ((await flush()) && event.target.isConnected) event.target.requestSubmit(event.submitter);
});

document.addEventListener("visibilitychange", flush);
addEventListener("beforeunload", (event) => (isBusy() || unsent.size) && event.preventDefault());
