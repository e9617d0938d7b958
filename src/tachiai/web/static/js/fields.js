// A form's fields as JSON, and keeping a half-filled form through a reload.
//
// A field's name is its path, such as "command/reason". "." merges into the whole body, and a last "-" appends to a
// list. data-json parses the value, data-list splits it, and data-unless leaves out a field that has that value.

import { recall, remember } from "./memory.js";

const isTable = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const canBeTicked = (field) => field.type === "radio" || field.type === "checkbox";

function merge(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (isTable(value) && isTable(target[key])) merge(target[key], value);
    else target[key] = value;
  }
}

function place(body, name, value) {
  if (name === ".") return merge(body, value);
  const path = name.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const appends = path.at(-1) === "-";
  const last = path.splice(appends ? -2 : -1)[0];
  const parent = path.reduce((table, key) => (table[key] ??= {}), body);
  parent[last] = appends ? [...(parent[last] ?? []), value] : value;
}

function valueOf(field) {
  if ("json" in field.dataset) return JSON.parse(field.value);
  return "list" in field.dataset ? field.value.trim().split(/[\s,、，]+/) : field.value;
}

export function bodyOf(form, submitter) {
  const body = {};
  for (const field of form.elements) {
    const isChosen = canBeTicked(field) ? field.checked : field.type !== "submit" || field === submitter;
    if (field.name && isChosen && !field.disabled && field.value !== field.dataset.unless) {
      place(body, field.name, valueOf(field));
    }
  }
  return body;
}

const isFilledIn = (field) => field.name && field.type !== "submit" && (field.type !== "hidden" || field.matches("[data-book], [data-picture]"));
const keyOf = (form) => `form ${location.pathname} ${form.getAttribute("id")}`;
const restored = new WeakSet();

export function saveFields(form) {
  if (!form?.hasAttribute("id")) return;
  const fields = [...form.elements].filter(isFilledIn);
  const values = fields.map((field) => [field.name, field.value, field.checked, field.dataset.book]);
  remember(keyOf(form), values, "sessionStorage");
}

export function forgetFields(form) {
  remember(keyOf(form), null, "sessionStorage");
}

export function restoreFields(form) {
  if (restored.has(form)) return;
  restored.add(form);
  const fields = [...form.elements].filter(isFilledIn);
  (recall(keyOf(form), "sessionStorage") ?? []).forEach(([name, value, checked, book], index) => {
    const field = fields[index];
    if (field?.name !== name) return;
    if (!canBeTicked(field)) field.value = value;
    else if (field.value === value) field.checked = checked;
    if (book) field.dataset.book = field.parentElement.querySelector(".upload-reply").textContent = book;
  });
  for (const field of form.querySelectorAll("[data-own-name]")) field.value ||= recall("name") ?? "";
}

/** Shows the element whose data-shown-with is the value of the chosen radio button. */
export function showChosen(root) {
  for (const element of root.querySelectorAll("[data-shown-with]")) {
    const chosen = element.closest(".picker, form").querySelector("input[type=radio]:checked");
    element.hidden = element.dataset.shownWith !== (chosen?.value ?? "");
  }
}
