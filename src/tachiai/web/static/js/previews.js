// A form's preview, which follows the form: it goes as soon as a field changes, and is asked for again.
//
// A button's data-preview says where to ask, and data-previewed marks where the answer goes.

import { bodyOf } from "./fields.js";
import { call } from "./network.js";
import { noteOf, showRefusal } from "./outcomes.js";

const TYPING_MS = 300;

/** By form, the preview that is shown or on its way. */
const previews = new WeakMap();

const placeOf = (form) => form.querySelector("[data-previewed]");

function optionsOf(form) {
  const fields = [...form.elements].filter((field) => field.name && !("notPreviewed" in field.dataset));
  return JSON.stringify(fields.map(({ name, value, checked }) => [name, value, checked]));
}

function begin(form) {
  const preview = { options: optionsOf(form) };
  previews.set(form, preview);
  placeOf(form).replaceChildren(noteOf("…", "delivery"));
  return preview;
}

/** Only a preview that was asked for by hand may move the page or the focus. */
async function show(form, preview, isByHand) {
  const [place, isWanted] = [placeOf(form), () => previews.get(form) === preview];
  if (!isWanted()) return;
  try {
    const html = await call(form.querySelector("[data-preview]").dataset.preview, "POST", bodyOf(form));
    if (!isWanted()) return;
    place.innerHTML = html;
    if (isByHand) place.scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (isWanted()) showRefusal(place, error, { isQuiet: !isByHand });
  }
}

function follow(form) {
  if (!previews.has(form) || previews.get(form).options === optionsOf(form)) return;
  const preview = begin(form);
  setTimeout(() => show(form, preview, false), TYPING_MS);
}

/** It must come before `handleForms`, which would send the form. */
export function handlePreviews() {
  document.addEventListener("submit", (event) => {
    if (!event.submitter?.dataset.preview) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    show(event.target, begin(event.target), true);
  });
  // On the window, these come after whatever a change does to the other fields.
  for (const name of ["input", "change"]) addEventListener(name, ({ target }) => follow(target.form));
  document.addEventListener("activated", () => [...document.forms].forEach(follow));
}
