// A step's fields: which of them differ from what was offered, and keeping those until the step is confirmed.

import { recall, remember } from "../../../../js/memory.js";

export const fieldsOf = (form) => [...form.querySelectorAll("[name][data-offered]")];
const absenceOf = (form) => form.querySelector("[data-absent]");
const isTyped = (field) => field.value !== field.dataset.offered;

export function focus(field) {
  const fold = field?.closest("details");
  if (fold) fold.open = true;
  field?.focus();
  field?.select?.();
}

export function typingIn(form) {
  const texts = fieldsOf(form).filter(isTyped).map(({ name, value }) => [name, value]);
  return { texts: Object.fromEntries(texts), is_absent: absenceOf(form)?.checked ?? false };
}

const keyOf = (form) => `entry ${location.pathname} ${JSON.parse(form.dataset.answer).step}`;
const replacedBy = (form) => JSON.parse(form.dataset.answer).replaces;

export const forgetTyping = (form) => remember(keyOf(form), null);

export function noteTyping(form) {
  for (const field of fieldsOf(form)) field.classList.toggle("typed", isTyped(field));
  const absence = absenceOf(form);
  const isTouched = fieldsOf(form).some(isTyped) || (absence && String(absence.checked) !== absence.dataset.offered);
  remember(keyOf(form), isTouched ? { ...typingIn(form), replaces: replacedBy(form) } : null);
}

/** Typing from before the step was confirmed elsewhere is out of date. */
export function restoreTyping(form) {
  const kept = "answered" in form.dataset ? null : recall(keyOf(form));
  if (kept?.replaces === replacedBy(form)) {
    for (const field of fieldsOf(form)) field.value = kept.texts[field.name] ?? field.value;
    if (absenceOf(form)) absenceOf(form).checked = kept.is_absent;
  }
  for (const field of fieldsOf(form).filter(isTyped)) field.closest("details")?.setAttribute("open", "");
  noteTyping(form);
}

function changeSign(field) {
  const text = field.value.normalize("NFKC").trim();
  field.value = text.startsWith("-") ? text.slice(1) : `-${text.replace(/^\+/, "")}`;
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function handleFields(entry) {
  entry.addEventListener("input", ({ target }) => {
    if (target.name && absenceOf(target.form)) absenceOf(target.form).checked = false;
    noteTyping(target.form);
  });
  entry.addEventListener("focusin", ({ target }) => target.matches("textarea, [inputmode]") && target.select());
  entry.addEventListener("click", ({ target }) => target.matches("[data-sign]") && changeSign(target.parentElement.querySelector("input")));
  entry.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.isComposing || event.keyCode === 229 || !target.name) return;
    if (key === "Escape") {
      target.value = target.dataset.held = target.dataset.offered;
      focus(target);
      noteTyping(target.form);
    } else if (key === "/" && target.inputMode === "numeric") {
      event.preventDefault();
      absenceOf(target.form)?.click();
    }
  });
}
