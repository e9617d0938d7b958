// Posting forms. data-url says where, on the form or its button, and data-then says what follows: the name of a
// sequel, or a path to go to, in which {id} is the answer's.

import { handOver } from "./choices.js";
import { checkFile, requireOwnFiles } from "./content_files.js";
import { bodyOf, forgetFields, saveFields, showChosen } from "./fields.js";
import { keyFor, keyForJoin, keyForStart, retireKey } from "./keys.js";
import { remember } from "./memory.js";
import { address, call, pause, randomText } from "./network.js";
import { showRefusal, showSealed, showingProgress } from "./outcomes.js";
import { stopOtherTabs } from "./removal.js";

const TAKES_A_KEY = /\/(acts|commands|chat)$/;
// A form stays busy while the next page loads, but not for ever: the person may have stopped it.
const LEAVING_MS = 10000;

export const invitation = () => new URLSearchParams(location.hash.slice(1));

const go = (path) => location.assign(address(path));

/** Each leaves the page. */
const SEQUELS = {
  sit: ({ id }) => go(`/m/${id}`),
  seated: ({ seat }) => location.replace(`${location.pathname}?seat=${encodeURIComponent(seat)}`),
  open: ({ id, seat }) => go(`/m/${id}${seat ? `?seat=${encodeURIComponent(seat)}` : ""}`),
  shelved: ({ id }) => go(id ? `/shelf/${id}` : "/shelf"),
  edit: ({ id }) => go(`/shelf/${id}/edit`),
  home: () => go("/"),
  reload: () => location.reload(),
};

/** The address, the method and the body to call with. */
function requestOf(form, url, body) {
  const { method = "POST", needs = "", keyIgnores } = form.dataset;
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
  // It is still the same request when the field that data-key-ignores names has changed.
  else if (keyIgnores) body.key = keyFor(url, { ...body, [keyIgnores]: null });
  else if (TAKES_A_KEY.test(url)) body.key = keyFor(url, body);
  return [url, method, body];
}

async function send(form, button, reply) {
  requireOwnFiles(form);
  const { url, then } = { ...form.dataset, ...button?.dataset };
  const request = requestOf(form, url, bodyOf(form, button));
  const noteDelivery = handOver(form);
  if (url === "/api/player") stopOtherTabs();
  const answer = await showingProgress(reply, (retrying) => call(...request, { retrying })).catch((error) => {
    if (!error.isUndelivered) retireKey(url);
    throw error;
  });
  const sequel = then?.startsWith("/") ? (made) => go(then.replace("{id}", made?.id)) : SEQUELS[then];
  if (sequel) {
    forgetFields(form);
    sequel(answer);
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

// Drafts go one at a time, so that the last one chosen is the one that the server keeps.
let drafts = Promise.resolve();

function changed({ target: field }) {
  if (field.dataset.checkUrl) return checkFile(field);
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
