// Posting forms. data-url says where, on the form or its button, and data-then says what follows.

import { release } from "./choices.js";
import { bodyOf, forgetFields, saveFields, showChosen } from "./fields.js";
import { recall, remember } from "./memory.js";
import { address, call, randomText } from "./network.js";

const TAKES_A_KEY = /\/(orders|acts|commands|chat)$/;

export const invitation = () => new URLSearchParams(location.hash.slice(1));

// One key for all this browser's tries at a seat, so that a join whose answer was lost can be made again.
function joinKey() {
  const key = recall("join") ?? randomText();
  remember("join", key);
  return key;
}

const go = (path) => location.assign(address(path));

function open(id, seat) {
  go(`/m/${id}${seat ? `?seat=${encodeURIComponent(seat)}` : ""}`);
}

const SEQUELS = {
  async sit(created, { seat, name }) {
    const join = { invite: created.invites[seat], key: joinKey(), entropy: randomText(), name };
    await call(`/api/matches/${created.id}/join`, "POST", join);
    open(created.id);
  },
  seated: ({ seat }) => location.replace(`${location.pathname}?seat=${encodeURIComponent(seat)}`),
  open: ({ id, seat }) => open(id, seat),
  shelved: ({ id }) => go(id ? `/shelf/${id}` : "/shelf"),
  edit: ({ id }) => go(`/shelf/${id}/edit`),
  fighter: ({ id }) => go(`/fighters/${id}`),
  fighters: () => go("/fighters"),
  home: () => go("/"),
  reload: () => location.reload(),
  stay() {},
};

function send(form, url, body) {
  if ("file" in form.dataset) {
    const [file] = form.querySelector("[type=file]").files;
    return call(`${url}?${new URLSearchParams({ ...body, filename: file.name, key: randomText() })}`, "POST", file);
  }
  const needs = form.dataset.needs ?? "";
  if (needs.includes("invite")) body.invite = invitation().get("invite");
  if (needs.includes("entropy")) body.entropy = randomText();
  if (url.endsWith("/join")) body.key = joinKey();
  else if (TAKES_A_KEY.test(url)) body.key = randomText();
  return call(needs.includes("key") ? `${url}?key=${randomText()}` : url, form.dataset.method ?? "POST", body);
}

function showRefusal(place, error) {
  const message = Object.assign(document.createElement("p"), { className: "refused", textContent: error.message });
  message.setAttribute("role", "alert");
  place.replaceChildren(message);
  message.scrollIntoView({ block: "nearest" });
}

function clear(form) {
  const sticky = [...form.querySelectorAll("[data-sticky]")].map((field) => [field, field.value]);
  form.reset();
  for (const [field, value] of sticky) field.value = value;
}

async function submit(event) {
  const { target: form, submitter: button } = event;
  event.preventDefault();
  if (form.hasAttribute("aria-busy") || (button?.dataset.confirm && !confirm(button.dataset.confirm))) return;
  const reply = form.querySelector("[data-reply]");
  const sequel = SEQUELS[button?.dataset.then ?? form.dataset.then];
  const { sit, ...body } = bodyOf(form, button);
  form.setAttribute("aria-busy", "true");
  reply.replaceChildren();
  try {
    const answer = await send(form, button?.dataset.url ?? form.dataset.url, body);
    if (typeof answer === "string") {
      reply.innerHTML = answer;
      return;
    }
    forgetFields(form);
    release(form);
    await (sequel ? sequel(answer, sit) : clear(form));
  } catch (error) {
    showRefusal(reply, error);
  } finally {
    form.removeAttribute("aria-busy");
    document.dispatchEvent(new Event("posted"));
  }
}

async function checkBook(input) {
  const upload = input.closest(".upload");
  const [book, reply] = [upload.querySelector("[data-book]"), upload.querySelector(".upload-reply")];
  const [file] = input.files;
  if (!file) return;
  book.value = book.dataset.book = "";
  try {
    const read = await call(`${input.dataset.bookFile || "/api/books/check"}?filename=${encodeURIComponent(file.name)}`, "POST", file);
    book.value = JSON.stringify(read.book);
    reply.textContent = book.dataset.book = [`✓ ${read.name}`, ...read.warnings].join("\n");
  } catch (error) {
    showRefusal(reply, error);
  }
  // Otherwise choosing the same file again, once it is fixed, would go unnoticed.
  input.value = "";
  saveFields(input.form);
}

// Drafts go one at a time, so that the last one chosen is the one that the server keeps.
let drafts = Promise.resolve();

function changed({ target: field }) {
  if ("bookFile" in field.dataset) return checkBook(field);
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
