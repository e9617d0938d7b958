// Which of a form's fields a refusal is about. It is named by its label on the screen, and marked until it is changed.

import { pathOf } from "./fields.js";

const LONGEST_LABEL = 40;

const keysOf = (control) => pathOf(control.name).filter((key) => key !== "-").join(".").split(".");
const isUpload = (control) => "content" in control.dataset;
const isChoice = (control) => control.type === "radio" || control.name.endsWith("/-");
const shownFor = (control) => (isUpload(control) ? control.closest(".upload").querySelector("[type=file]") : control);

function controlsOf(form) {
  const isInUse = (control) => (isUpload(control) ? control.value : !["hidden", "submit", "button"].includes(control.type));
  return [...form.elements].filter((control) => control.name?.length > 1 && !control.matches(":disabled") && isInUse(control));
}

/** How a control's path lies along a problem's, which may lack the first keys, such as "command". */
function fit(control, field) {
  const keys = keysOf(control);
  const start = keys.findIndex((_, from) => keys.slice(from, from + field.length).every((key, at) => key === field[at]));
  if (start < 0) return null;
  const shared = Math.min(keys.length - start, field.length);
  return { control, shared, rest: field.slice(shared), beyond: keys.length - start - shared };
}

function faultAt(form, path) {
  const field = path.split(".");
  // A whole order is no one field's fault, and a group's only if it is one row or one value.
  const isAbout = ({ beyond }) => (beyond ? /^\d+$/.test(field.at(-1)) : !["order", "act"].includes(path));
  const fits = controlsOf(form).map((control) => fit(control, field)).filter((each) => each && isAbout(each));
  const [best] = fits.sort((one, other) => other.shared - one.shared || one.beyond - other.beyond);
  if (!best) return null;
  const namesakes = fits.map(({ control }) => control).filter(({ name }) => name === best.control.name);
  const meant = best.control.type === "number" ? namesakes[best.rest[0]] : namesakes.find(({ checked }) => checked);
  return { ...best, control: meant ?? best.control };
}

function wordsOf(element) {
  const copy = element?.cloneNode(true);
  for (const other of copy?.querySelectorAll("select, textarea, small, .clause, [aria-hidden]") ?? []) other.remove();
  return copy?.textContent.trim().replace(/\s+/g, " ").replace(/[.。]$/, "");
}

function labelOf(control) {
  const shown = shownFor(control);
  const legend = wordsOf(shown.closest("fieldset")?.querySelector("legend"));
  const own = shown.getAttribute("aria-label") ?? wordsOf(shown.labels[0]);
  const goesByLegend = legend && (!own || own === legend || own.length > LONGEST_LABEL || (isChoice(control) && control.type !== "number"));
  return goesByLegend ? legend : [legend, own].filter(Boolean).join(" › ");
}

function told({ message, line, cell }, fault) {
  const label = fault && labelOf(fault.control);
  if (!label) return message;
  // Inside an uploaded file, the keys are the author's own.
  const key = isUpload(fault.control) && !line && !cell ? fault.rest.join(".") : "";
  const { aboutField } = document.body.dataset;
  return [label, key, message].filter(Boolean).reduceRight((inner, outer) => aboutField.replace(/\{(label|problem)\}/g, (_, part) => (part === "label" ? outer : inner)));
}

/** The refusal of a draft, after the label of the `field` that was typed in, if its value is what was wrong. */
export const toldOfTyping = (error, field) => (field && error.status === 422 ? told(error, { control: field }) : error.message);

export function unmark(root) {
  for (const control of root?.querySelectorAll("[data-refused]") ?? []) {
    control.removeAttribute("aria-invalid");
    delete control.dataset.refused;
  }
}

function mark(control) {
  control.setAttribute("aria-invalid", "true");
  control.dataset.refused = "";
}

// Someone who has gone on to type elsewhere keeps their place.
function bringForward(control) {
  const active = document.activeElement;
  if (active !== document.body && !control.form.contains(active)) return;
  for (let fold = control.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  control.focus({ preventScroll: true });
}

/** The refusal in words. It marks the fields at fault, and unless it `isQuiet` gives the first of them the focus. */
export function pointOut(form, error, isQuiet = false) {
  if (!form || !error.problems?.length) return error.message;
  const faults = error.problems.map(({ field }) => (field ? faultAt(form, field) : null));
  const controls = faults.filter(Boolean).map(({ control }) => shownFor(control));
  unmark(form);
  controls.forEach(mark);
  if (controls.length && !isQuiet) bringForward(controls[0]);
  return [...new Set(error.problems.map((problem, index) => told(problem, faults[index])))].join("\n");
}

document.addEventListener("input", ({ target }) => unmark(target.form));
document.addEventListener("submit", ({ target }) => unmark(target), true);
