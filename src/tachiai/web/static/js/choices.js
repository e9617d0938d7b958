// What a person has chosen, ticked or typed is theirs. Any other field shows what the server last drew.
// A form whose choice is no longer offered says so, and is not sent until the person has chosen again.

import { FIELDS, canBeTicked, identityOf } from "./identity.js";
import { giveBack, noteOf } from "./outcomes.js";

const touched = new WeakSet();
const lostBy = new WeakMap();

const isList = (field) => field.matches("select");
const statedOption = (list) => [...list.options].findLast((option) => option.defaultSelected);
const stateOf = (field) => (canBeTicked(field) ? field.checked : field.value);
const fieldsOf = (form) => [...form.elements].filter((field) => field.matches(FIELDS));

function defaultOf(field) {
  if (isList(field)) return (statedOption(field) ?? field.options[0])?.value ?? "";
  return canBeTicked(field) ? field.defaultChecked : field.defaultValue;
}

function show(field, state) {
  if (field.type === "file") return;
  if (canBeTicked(field)) field.checked = state;
  else if (field.value !== state || field.selectedIndex < 0) field.value = state;
}

const isChanged = (field) => stateOf(field) !== defaultOf(field);

function isTheirs(field) {
  if (field.type === "radio" && !field.checked) return field.defaultChecked;
  if (field.selectedIndex < 0) return false;
  // Someone who fills in a form has accepted the first option of a list that they leave alone.
  const isAccepted = isList(field) && !statedOption(field) && field.form && fieldsOf(field.form).some(isChanged);
  return isAccepted || touched.has(field) || isChanged(field);
}

function labelOf(field) {
  const label = isList(field) ? field.selectedOptions[0] : field.labels?.[0];
  const firstLine = (label?.textContent ?? field.getAttribute("aria-label") ?? "").trim().split("\n")[0];
  // An option's words may not tell which of many like lists it was chosen in.
  return (field.dataset.caption ?? "") + firstLine.trim();
}

function choicesIn(fields) {
  return [...fields].filter(isTheirs).map((field) => ({
    identity: identityOf(field),
    name: field.name,
    type: field.type,
    state: stateOf(field),
    label: labelOf(field),
    isTouched: touched.has(field),
    content: field.dataset.content,
  }));
}

function isOffered(field, { state }) {
  if (!field) return false;
  if (isList(field)) return [...field.options].some((option) => option.value === state && !option.disabled);
  return !(canBeTicked(field) && field.disabled);
}

/** Makes the fields show the choices, and their defaults elsewhere. Returns the choices that are no longer offered. */
function showChoices(fields, choices) {
  const waiting = [...choices];
  const chosen = new Map();
  for (const field of waiting.length ? fields : []) {
    const identity = identityOf(field);
    const index = waiting.findIndex((choice) => choice.identity === identity);
    if (index >= 0 && isOffered(field, waiting[index])) chosen.set(field, waiting.splice(index, 1)[0]);
  }
  for (const field of fields) if (!chosen.has(field)) show(field, defaultOf(field));
  for (const [field, { state, isTouched, content }] of chosen) {
    show(field, state);
    if (content && content !== field.dataset.content) field.dataset.content = field.parentElement.querySelector(".upload-reply").textContent = content;
    if (isTouched) touched.add(field);
  }
  return waiting.filter(({ name, state }) => name && state);
}

// Nothing is chosen in the place of what has gone.
function leaveBlank(form, { identity, name, type }) {
  for (const field of fieldsOf(form)) {
    if (type === "radio" && field.name === name) field.checked = false;
    else if (isList(field) && identityOf(field) === identity) field.selectedIndex = -1;
  }
}

const canReplace = (field, { identity, name, type }) => (type === "radio" ? name === field.name : identity === identityOf(field));

function noteOfLoss(form, choice) {
  const { gone, goOn } = document.body.dataset;
  const note = noteOf(gone.replace("{choice}", () => choice.label), "refused gone", "alert");
  const hasAnother = choice.type !== "checkbox" && fieldsOf(form).some((field) => canReplace(field, choice));
  if (hasAnother) return note;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "small", textContent: goOn });
  button.addEventListener("click", () => setLost(form, lostBy.get(form).filter((each) => each !== choice)));
  note.append(" ", button);
  return note;
}

function setLost(form, lost) {
  const before = lostBy.get(form) ?? [];
  lostBy.set(form, lost);
  for (const choice of lost) leaveBlank(form, choice);
  if (lost.length === before.length && lost.every((choice) => before.includes(choice))) return;
  form.querySelector("[data-reply]")?.replaceChildren(...lost.map((choice) => noteOfLoss(form, choice)));
}

/** What the person has made of a form, as plain data. */
export const choicesOf = (form) => [...choicesIn(fieldsOf(form)), ...(lostBy.get(form) ?? [])];

export const restoreChoices = (form, choices) => setLost(form, showChoices(fieldsOf(form), choices));

/** Whether any field that goes into an order shows something other than the server drew. */
export const hasChangedOrder = (form) => fieldsOf(form).some((field) => field.name.startsWith("order") && isChanged(field));

// A form can go with its question, as an amendment's does at the next ruling.
function giveBackTyping(form, choices) {
  const typed = choices.filter(({ name, type, state, isTouched }) => name && state && isTouched && ["text", "textarea"].includes(type));
  if (!typed.length || form.hasAttribute("aria-busy")) return;
  giveBack([document.body.dataset.formGone, ...typed.map(({ state }) => state)].join("\n"));
}

/** Runs `update`, which redraws what is inside `root`, and leaves the person's choices as they were. */
export function keepingChoices(root, update) {
  const loose = () => [...root.querySelectorAll(FIELDS)].filter((field) => !field.form);
  const forms = [...root.querySelectorAll("form")];
  const byForm = new Map(forms.map((form) => [form, choicesOf(form)]));
  const others = choicesIn(loose());
  update();
  for (const [form, choices] of byForm) (form.isConnected ? restoreChoices : giveBackTyping)(form, choices);
  // A region that has not changed can be carried into a new form, in which nothing has been chosen yet.
  for (const form of root.querySelectorAll("form")) {
    if (byForm.has(form)) continue;
    release(form);
    restoreChoices(form, []);
  }
  showChoices(loose(), others);
}

/**
 * Call it as a form is sent, and call its result once that has worked. The fields then follow the server again, and
 * with `clears` the form is reset. Whatever was changed in between stays.
 */
export function handOver(form) {
  const sent = new Map(fieldsOf(form).map((field) => [field, stateOf(field)]));
  const delivered = choicesIn(fieldsOf(form));
  const wasDelivered = (choice) => delivered.some(({ identity, state }) => identity === choice.identity && state === choice.state);
  return (clears) => {
    // The update that the form caused can come before its answer, and take away a field that was sent.
    const lost = lostBy.get(form) ?? [];
    lostBy.delete(form);
    setLost(form, lost.filter((choice) => !wasDelivered(choice)));
    const staying = fieldsOf(form).filter((field) => sent.get(field) !== stateOf(field));
    const choices = choicesIn(staying);
    release(form);
    if (clears) form.reset();
    showChoices(staying, choices);
  };
}

function release(form) {
  for (const field of form.elements) touched.delete(field);
}

function noteTouch({ target: field }) {
  touched.add(field);
  if (lostBy.has(field.form)) setLost(field.form, lostBy.get(field.form).filter((choice) => !canReplace(field, choice)));
}

function holdBack(event) {
  if (!lostBy.get(event.target)?.length) return;
  event.preventDefault();
  event.stopPropagation();
  event.target.querySelector(".gone")?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("input", noteTouch, true);
document.addEventListener("submit", holdBack, true);
document.addEventListener("reset", ({ target: form }) => release(form));
