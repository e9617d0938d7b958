// Posting forms. data-url says where, on the form or its button, and data-then says what follows.

import { handOver } from "./choices.js";
import { bodyOf, forgetFields, saveFields, showChosen } from "./fields.js";
import { keyFor, keyForJoin, keyForStart, retireKey } from "./keys.js";
import { remember } from "./memory.js";
import { address, call, pause, randomText } from "./network.js";
import { showRefusal, showSealed, showingProgress } from "./outcomes.js";
import { stopOtherTabs } from "./removal.js";
import { holdUntilUploaded } from "./uploads.js";

const TAKES_A_KEY = /\/(acts|commands|chat)$/;
// A form stays busy while the next page loads, but not for ever: the person may have stopped it.
const LEAVING_MS = 10000;

export const invitation = () => new URLSearchParams(location.hash.slice(1));

const go = (path) => location.assign(address(path));

/** Each leaves the page. */
const SEQUELS = {
  sit: ({ id }) => go(`/m/${id}`),
  desk: ({ id }) => go(`/m/${id}/mail`),
  seated: ({ seat }) => location.replace(`${location.pathname}?seat=${encodeURIComponent(seat)}`),
  open: ({ id, seat }) => go(`/m/${id}${seat ? `?seat=${encodeURIComponent(seat)}` : ""}`),
  shelved: ({ id }) => go(id ? `/shelf/${id}` : "/shelf"),
  edit: ({ id }) => go(`/shelf/${id}/edit`),
  fighter: ({ id }) => go(`/fighters/${id}`),
  fighters: () => go("/fighters"),
  home: () => go("/"),
  reload: () => location.reload(),
};

/** The address, the method and the body to call with. */
function requestOf(form, url, body) {
  const { method = "POST", needs = "" } = form.dataset;
  if ("file" in form.dataset) {
    const [file] = form.querySelector("[type=file]").files;
    const key = keyFor(url, [body, file.name, file.size, file.lastModified]);
    return [`${url}?${new URLSearchParams({ ...body, filename: file.name, key })}`, method, file];
  }
  if (body.sit) return [`${url}?key=${keyForStart([url, body])}`, method, { ...body, sit: { ...body.sit, entropy: randomText() } }];
  if (needs.includes("key")) return [`${url}?key=${keyFor(url, body)}`, method, body];
  if (needs.includes("invite")) body.invite = invitation().get("invite");
  if (needs.includes("entropy")) body.entropy = randomText();
  if (url.endsWith("/join")) body.key = keyForJoin();
  // An order replaces the last, so a repeat does no harm, and an old key would not undo another tab's order.
  else if (url.endsWith("/orders")) body.key = randomText();
  // A post by mail is still the same post once it has ended the phase.
  else if (url.endsWith("/posts")) body.key = keyFor(url, { ...body, ruling: null });
  else if (TAKES_A_KEY.test(url)) body.key = keyFor(url, body);
  return [url, method, body];
}

// With no file the fighter would be left out of the body, and a proposal would silently keep the old one.
function requireOwnBooks(form) {
  for (const { dataset, parentElement } of form.querySelectorAll("[data-own]:checked")) {
    if (dataset.own && !parentElement.closest(".picker").querySelector("[data-book]").value) throw new Error(dataset.own);
  }
}

async function send(form, button, reply) {
  requireOwnBooks(form);
  const { url, then } = { ...form.dataset, ...button?.dataset };
  const request = requestOf(form, url, bodyOf(form, button));
  const noteDelivery = handOver(form);
  if (url === "/api/player") stopOtherTabs();
  const answer = await showingProgress(reply, (retrying) => call(...request, { retrying })).catch((error) => {
    if (!error.isUndelivered) retireKey(url);
    throw error;
  });
  if (then in SEQUELS) {
    forgetFields(form);
    SEQUELS[then](answer);
    return showingProgress(reply, () => pause(LEAVING_MS));
  }
  retireKey(url);
  if (typeof answer === "string") {
    reply.innerHTML = answer;
    // A button with an address of its own only previews.
    if (!button?.dataset.url) noteDelivery(false);
    return;
  }
  noteDelivery(then !== "stay");
  if (then === "stay") forgetFields(form);
  else saveFields(form);
  if (url.endsWith("/orders")) showSealed(reply);
}

async function submit(event) {
  const { target: form, submitter: button } = event;
  event.preventDefault();
  if (form.hasAttribute("aria-busy") || (button?.dataset.confirm && !confirm(button.dataset.confirm))) return;
  const reply = form.querySelector("[data-reply]");
  form.setAttribute("aria-busy", "true");
  try {
    await send(form, button, reply);
  } catch (error) {
    showRefusal(reply, error);
  } finally {
    form.removeAttribute("aria-busy");
    document.dispatchEvent(new Event("posted"));
  }
}

const latestBook = new WeakMap();

/** Resolves to false if the file was refused. Of two that are on their way, the one chosen last counts. */
async function checkBook(input) {
  const upload = input.closest(".upload");
  const [book, reply] = [upload.querySelector("[data-book]"), upload.querySelector(".upload-reply")];
  const [file] = input.files;
  if (!file) return true;
  book.value = book.dataset.book = "";
  const reading = call(`${input.dataset.bookFile || "/api/books/check"}?filename=${encodeURIComponent(file.name)}`, "POST", file);
  latestBook.set(input, reading);
  await reading.catch(() => {});
  if (latestBook.get(input) !== reading) return true;
  try {
    const read = await reading;
    book.value = JSON.stringify(read.book);
    reply.textContent = book.dataset.book = [`✓ ${read.name}`, ...read.warnings].join("\n");
  } catch (error) {
    showRefusal(reply, error);
  }
  // Otherwise choosing the same file again, once it is fixed, would go unnoticed.
  input.value = "";
  book.dispatchEvent(new Event("input", { bubbles: true }));
  return Boolean(book.value);
}

// Drafts go one at a time, so that the last one chosen is the one that the server keeps.
let drafts = Promise.resolve();

function changed({ target: field }) {
  if ("bookFile" in field.dataset) return holdUntilUploaded(field.form, checkBook(field));
  if (!field.form) return;
  showChosen(field.form);
  if (field.form.dataset.draft) {
    const draft = bodyOf(field.form);
    drafts = drafts.then(() => call(field.form.dataset.draft, "PUT", draft)).catch(() => {});
  }
}

export function handleForms() {
  document.addEventListener("submit", submit);
  document.addEventListener("change", changed);
  document.addEventListener("input", ({ target: field }) => {
    if ("ownName" in field.dataset) remember("name", field.value);
    saveFields(field.form);
  });
  // Safari ends the composition before it reports the Enter that confirmed it, but still gives the code 229.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.isComposing || event.keyCode === 229) || !event.target.form) return;
    const form = event.target.form;
    const ignore = (submission) => (submission.preventDefault(), submission.stopPropagation());
    form.addEventListener("submit", ignore);
    setTimeout(() => form.removeEventListener("submit", ignore));
  });
}
