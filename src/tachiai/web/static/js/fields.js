// A form's fields as JSON, and keeping a half-filled form through a reload.
//
// A field's name is its path, such as "command/reason". "." merges into the whole body, and a last "-" appends to a
// list. data-json parses the value, data-list splits it, and data-unless leaves out a field that has that value.

import { choicesOf, restoreChoices } from "./choices.js";
import { canBeTicked } from "./identity.js";
import { recall, remember } from "./memory.js";

const isTable = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

export const pathOf = (name) => name.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

function merge(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (isTable(value) && isTable(target[key])) merge(target[key], value);
    else target[key] = value;
  }
}

function place(body, name, value) {
  if (name === ".") return merge(body, value);
  const path = pathOf(name);
  const appends = path.at(-1) === "-";
  const last = path.splice(appends ? -2 : -1)[0];
  const parent = path.reduce((table, key) => (table[key] ??= {}), body);
  parent[last] = appends ? [...(parent[last] ?? []), value] : value;
}

export function valueOf(field, text = field.value) {
  if ("json" in field.dataset) return JSON.parse(text);
  return "list" in field.dataset ? text.trim().split(/[\s,、，]+/) : text;
}

export function bodyOf(form, submitter) {
  const body = {};
  for (const field of form.elements) {
    const isChosen = canBeTicked(field) ? field.checked : field.type !== "submit" || field === submitter;
    if (field.name && isChosen && !field.matches(":disabled") && field.value !== field.dataset.unless) {
      place(body, field.name, valueOf(field));
    }
  }
  return body;
}

const keyOf = (form) => `form ${location.pathname} ${form.getAttribute("id")}`;
const restored = new WeakSet();

export function saveFields(form) {
  if (!form?.hasAttribute("id")) return;
  const choices = choicesOf(form).filter(({ name, type }) => name && type !== "file");
  remember(keyOf(form), choices.length ? choices : null, "sessionStorage");
}

export function forgetFields(form) {
  remember(keyOf(form), null, "sessionStorage");
}

export function restoreFields(form) {
  if (restored.has(form)) return;
  restored.add(form);
  const saved = recall(keyOf(form), "sessionStorage");
  if (saved) restoreChoices(form, saved);
  for (const field of form.querySelectorAll("[data-own-name]")) field.value ||= recall("name") ?? "";
}

/** Shows the element whose data-shown-with is the value of the chosen radio button: of those named in data-among, if any. */
export function showChosen(root) {
  for (const element of root.querySelectorAll("[data-shown-with]")) {
    const among = element.dataset.among ? `[name="${element.dataset.among}"]` : "";
    const chosen = element.closest(".picker, form").querySelector(`input[type=radio]${among}:checked`);
    element.hidden = element.dataset.shownWith !== (chosen?.value ?? "");
  }
}
