// Uploading a file as soon as it is chosen. A form that is sent meanwhile waits for the file, and then goes by itself.

import { call } from "./network.js";
import { noteOf, showRefusal } from "./outcomes.js";

// The server waits 3 minutes for a file to arrive, and then checks it.
const SECONDS_FOR_A_FILE = 220;

const uploadsOf = new WeakMap();
const waiting = new WeakSet();
const latestOf = new WeakMap();

/** Resolves to false if the file was refused. Of two that are on their way, the one chosen last counts. */
async function send(input, url, { taken, refused }) {
  const sending = call(url, "POST", input.files[0], { seconds: SECONDS_FOR_A_FILE }).then((answer) => ({ answer }), (error) => ({ error }));
  latestOf.set(input, sending);
  const { answer, error } = await sending;
  if (latestOf.get(input) !== sending) return true;
  // Otherwise choosing the same file again, once it is fixed, would go unnoticed.
  input.value = "";
  if (error) refused(error);
  else taken(answer);
  return !error;
}

/** Posts the file of a file field, and then calls `outcomes.taken(answer)` or `outcomes.refused(error)`. */
export async function uploadFrom(input, url, outcomes) {
  const [form, upload] = [input.form, send(input, url, outcomes)];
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
