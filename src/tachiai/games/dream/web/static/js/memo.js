// The shared memo. What is being typed is left alone, and so is the text that it began from, so the server can merge.

import { saveFields } from "../../../js/fields.js";

const FORM = "writing-memo";
const isMemo = (form) => form?.getAttribute("id") === FORM;
const fieldsOf = ({ elements }) => [elements["act/before"], elements["act/text"]];

// An update leaves alone a field that has had input.
const hold = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

function showStanding() {
  const form = document.getElementById(FORM);
  if (!form) return;
  const [before, text] = fieldsOf(form);
  form.querySelector("[data-unsaved]").hidden = text.value === before.value;
  form.querySelector("[data-meanwhile]").hidden = before.value === before.defaultValue || form.hasAttribute("aria-busy");
}

document.addEventListener("input", ({ target: field }) => {
  if (!isMemo(field.form) || field.name !== "act/text") return;
  hold(fieldsOf(field.form)[0]);
  showStanding();
});

// A form is reset once the server has accepted it. What was typed meanwhile stays, and goes on from what was sent.
const sent = [];
let isTaken = false;

document.addEventListener("submit", ({ target: form }) => {
  if (!isMemo(form)) return;
  const { value } = fieldsOf(form)[1];
  // A second click with the same text sends nothing, and so gets no answer.
  if (sent.at(-1) !== value) sent.push(value);
});

document.addEventListener("reset", ({ target: form }) => {
  if (isMemo(form)) isTaken = sent.length > 0;
});

document.addEventListener("answered", ({ target: form }) => {
  if (!isMemo(form)) return;
  const [[before, text], saved] = [fieldsOf(form), sent.shift()];
  if (isTaken && text.value !== text.defaultValue) {
    before.value = saved;
    hold(text);
  }
  isTaken = false;
  showStanding();
});

document.addEventListener("click", ({ target: button }) => {
  if (!isMemo(button.form) || !button.dataset.discard) return;
  const [before, text] = fieldsOf(button.form);
  if (sent.length || (text.value !== before.value && !confirm(button.dataset.discard))) return;
  button.form.reset();
  saveFields(button.form);
  showStanding();
});

document.addEventListener("activated", showStanding);
