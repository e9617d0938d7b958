// What makes a control the same control after an update or a reload: its form, its name and, if it is ticked or
// pressed, its value. Where those cannot tell two apart, a data-key on the control or on anything around it does.
//
// A form is known by its ID, or else by where it posts and what it always posts. A field with no name is known by its
// ID, by the hidden field that it uploads into, or else by its data attributes.

/** Whatever holds something that a person chose or typed. */
export const FIELDS = "select, textarea:not([readonly]), input:not([readonly], [type=hidden]), [data-content], [data-picture], [data-track]";

export const IDENTIFIED = `${FIELDS}, option, button[name], form, [data-reply], [data-key], details[id], [popover][id]`;

export const canBeTicked = (field) => field.type === "radio" || field.type === "checkbox";

// A form's `id` property would be its field of that name.
export const idOf = (node) => node.getAttribute?.("id") ?? null;

function keysAround(element) {
  const keyed = element?.closest("[data-key]");
  return keyed ? [...keysAround(keyed.parentElement), keyed.dataset.key] : [];
}

function formAround(element) {
  const form = element.closest("form");
  if (element.hasAttribute("form") || !form) return element.getAttribute("form");
  if (idOf(form) !== null) return idOf(form);
  const fixed = form.querySelectorAll(":is([type=hidden], button)[name='.']");
  return [form.dataset.url, form.dataset.method, ...Array.from(fixed, (field) => field.value)];
}

function ownMarks(element) {
  if (element.matches("option")) return [ownMarks(element.closest("select") ?? element.parentElement), element.value];
  const name = element.getAttribute("name");
  if (name) return canBeTicked(element) || element.matches("button") ? [name, element.value] : [name];
  if (idOf(element)) return [idOf(element)];
  const filled = element.closest(".upload, .picture-picker, .music-picker")?.querySelector("[data-content], [data-picture], [data-track]");
  if (filled) return [filled.name];
  return element.matches(`${FIELDS}, [data-reply]`) ? Object.entries(element.dataset).sort() : [];
}

/** Text that is equal for two elements just when they stand for the same thing. */
export function identityOf(element) {
  const kind = [element.nodeName, element.getAttribute("type")];
  return JSON.stringify([formAround(element), keysAround(element), kind, ownMarks(element)]);
}
