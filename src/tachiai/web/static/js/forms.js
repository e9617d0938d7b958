// Posting forms. data-url says where, on the form or its button, and data-then says what follows: the name of a
// sequel, or a path to go to, in which {id} is the answer's. A form hears "answered" once it has its outcome.

import { handOver } from "./choices.js";
import { checkFile, requireOwnFiles } from "./content_files.js";
import { bodyOf, forgetFields, saveFields, showChosen } from "./fields.js";
import { keyForJoin, keyForStart } from "./keys.js";
import { remember } from "./memory.js";
import { address, pause, randomText } from "./network.js";
import { outboxOf } from "./outbox.js";
import { showRefusal, showSent, showingProgress } from "./outcomes.js";
import { stopOtherTabs } from "./removal.js";
import { Sender } from "./sender.js";

// These take a key, and the socket brings what they cause.
const CHANGES_THE_MATCH = /\/(orders|acts|commands)$/;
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

const sequelOf = (then) => (then?.startsWith("/") ? (made) => go(then.replace("{id}", encodeURIComponent(made?.id))) : SEQUELS[then]);
const replyOf = (form) => form.querySelector("[data-reply]");
const senders = new WeakMap();

function senderOf(form) {
  if (!senders.has(form)) senders.set(form, new Sender(() => replyOf(form)));
  return senders.get(form);
}

/** The address, the method and the body to call with. */
function requestOf(form, url, fields, key) {
  const { method = "POST", needs = "", keyIgnores } = form.dataset;
  const body = { ...fields };
  if ("file" in form.dataset) {
    const [file] = form.querySelector("[type=file]").files;
    return [`${url}?${new URLSearchParams({ ...body, filename: file.name, key })}`, method, file];
  }
  if (body.sit) return [`${url}?key=${keyForStart([url, body])}`, method, { ...body, sit: { ...body.sit, entropy: randomText() } }];
  if (needs.includes("key")) return [`${url}?key=${key}`, method, body];
  if (needs.includes("invite")) body.invite = invitation().get("invite");
  if (needs.includes("entropy")) body.entropy = randomText();
  if (url.endsWith("/join")) body.key = keyForJoin();
  else if (keyIgnores || CHANGES_THE_MATCH.test(url)) body.key = key;
  return [url, method, body];
}

/** What tells a repeat from something new. The field that data-key-ignores names makes no difference. */
function contentOf(form, url, body) {
  const file = "file" in form.dataset ? form.querySelector("[type=file]").files[0] : null;
  return [url, { ...body, [form.dataset.keyIgnores]: undefined }, file?.name, file?.size, file?.lastModified];
}

/** Resolves to whether the server took it. */
async function sendForm(form, button, order, then) {
  const [reply, sequel, noteDelivery] = [replyOf(form), sequelOf(then), handOver(form)];
  let answer;
  try {
    answer = await senderOf(form).order(order);
  } catch {
    return false;
  }
  if (sequel) {
    forgetFields(form);
    sequel(answer);
    await showingProgress(reply, () => pause(LEAVING_MS));
  } else if (answer && typeof answer === "string") {
    reply.innerHTML = answer;
    // A button with an address of its own only previews.
    if (!button?.dataset.url) noteDelivery(false);
  } else {
    noteDelivery(then !== "stay");
    if (then === "stay") forgetFields(form);
    else saveFields(form);
    if (!order.seals) showSent(reply);
  }
  return true;
}

async function send(form, button) {
  requireOwnFiles(form);
  const { url, then } = { ...form.dataset, ...button?.dataset };
  const [sender, body] = [senderOf(form), bodyOf(form, button)];
  if (form.querySelector("[data-line]")) return outboxOf(form).add(body);
  const order = { request: (key) => requestOf(form, url, body, key), content: contentOf(form, url, body), seals: url.endsWith("/orders") };
  const isRepeat = sequelOf(then) ? form.hasAttribute("aria-busy") : !("repeats" in form.dataset) && sender.isSending(order.content);
  if (isRepeat || (button?.dataset.confirm && !confirm(button.dataset.confirm))) return;
  if (url === "/api/player") stopOtherTabs();
  form.setAttribute("aria-busy", "true");
  const isTaken = await sendForm(form, button, order, then);
  if (!sender.isOrdering) form.removeAttribute("aria-busy");
  form.dispatchEvent(new Event("answered", { bubbles: true }));
  // A refusal may mean that the page is behind.
  if (!isTaken || !CHANGES_THE_MATCH.test(url)) document.dispatchEvent(new CustomEvent("posted", { detail: url }));
}

function submit(event) {
  const { target: form, submitter: button } = event;
  event.preventDefault();
  send(form, button).catch((error) => showRefusal(replyOf(form), error));
}

function changed({ target: field }) {
  if (field.dataset.checkUrl) return checkFile(field);
  const form = field.form;
  if (!form) return;
  showChosen(form);
  if (form.dataset.draft) senderOf(form).save({ request: () => (form.isConnected ? [form.dataset.draft, "PUT", bodyOf(form)] : null) });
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
