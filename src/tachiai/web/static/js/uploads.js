// A form that is sent while a file of its own is uploading waits for the file, and then goes by itself.

import { noteOf, showRefusal } from "./outcomes.js";

const uploadsOf = new WeakMap();
const waiting = new WeakSet();

/** `upload` resolves to whether the file was taken. */
export async function holdUntilUploaded(form, upload) {
  if (!form) return;
  if (!uploadsOf.has(form)) uploadsOf.set(form, new Set());
  uploadsOf.get(form).add(upload);
  await upload;
  uploadsOf.get(form).delete(upload);
  form.noValidate = false;
}

async function sendAfterUploads(form, button) {
  const { uploading, notUploaded } = document.body.dataset;
  const [reply, note] = [form.querySelector("[data-reply]"), noteOf(uploading, "delivery")];
  waiting.add(form);
  reply?.replaceChildren(note);
  note.scrollIntoView({ block: "nearest" });
  const taken = await Promise.all(uploadsOf.get(form));
  waiting.delete(form);
  note.remove();
  if (taken.every(Boolean)) form.requestSubmit(button?.form === form ? button : null);
  else if (reply && !reply.querySelector(".refused")) showRefusal(reply, new Error(notUploaded));
}

function holdBack(event) {
  const { target: form, submitter: button } = event;
  if (!uploadsOf.get(form)?.size) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!waiting.has(form)) sendAfterUploads(form, button);
}

// The file may be what fills a required field, so a form that waits is validated only when it goes. Enter clicks too.
function putOffValidation({ target }) {
  const form = target.closest?.("button")?.form;
  if (uploadsOf.get(form)?.size) form.noValidate = true;
}

document.addEventListener("click", putOffValidation, true);
document.addEventListener("submit", holdBack, true);
