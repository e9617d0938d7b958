// Entering a book: each answer brings the next step, which takes the place of this one.

import { call } from "../../../../js/network.js";
import { showRefusal } from "../../../../js/outcomes.js";
import { Sender } from "../../../../js/sender.js";
import "../../../../js/site.js";
import { handleCells } from "./cells.js";
import { fieldsOf, focus, forgetTyping, handleFields, restoreTyping, typingIn } from "./fields.js";

const entry = document.getElementById("entry");
const url = `/shelf/${entry.dataset.item}/entry`;
const form = () => entry.querySelector("form");
const reply = () => entry.querySelector("[data-reply]");
const sender = new Sender(reply);

function begin(screen, fieldName) {
  const step = screen.querySelector("form");
  history.replaceState(null, "", `?step=${screen.dataset.step}`);
  if (step.dataset.answer) restoreTyping(step);
  const fields = fieldsOf(step);
  const wanted = fields.find(({ name }) => name === fieldName) ?? fields.find((field) => "remarked" in field.dataset);
  focus(wanted ?? fields[0] ?? step.querySelector(".primary") ?? step.querySelector("a[data-goes]"));
}

// The focus passes from field to field while both are on the page, so that a phone's keyboard stays open.
function show(html, fieldName) {
  const old = entry.firstElementChild;
  entry.insertAdjacentHTML("afterbegin", html);
  const screen = entry.firstElementChild;
  begin(screen, fieldName);
  old.remove();
  if (screen.getBoundingClientRect().top < 0) screen.scrollIntoView();
  screen.querySelector("#remarks:has(p)")?.scrollIntoView({ block: "nearest" });
}

// Keys that are pressed meanwhile count for nothing, since nobody can confirm a step that they have not seen.
async function whileBusy(work) {
  if (entry.ariaBusy === "true") return;
  entry.ariaBusy = "true";
  await work().finally(() => (entry.ariaBusy = "false"));
}

async function confirmStep() {
  const step = form();
  const answer = { ...JSON.parse(step.dataset.answer), ...typingIn(step) };
  // The sender shows a refusal, and what was typed stays.
  const html = await sender.order({ request: () => [url, "PUT", answer], content: answer }).catch(() => null);
  if (html === null) return;
  forgetTyping(step);
  show(html);
}

async function go(search, fieldName) {
  try {
    show(await call(`${url}${search}&bare`), fieldName);
  } catch (error) {
    showRefusal(reply(), error);
  }
}

entry.addEventListener("submit", (event) => {
  if (!event.target.dataset.answer) return;
  event.preventDefault();
  event.stopPropagation();
  whileBusy(confirmStep);
});

entry.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-goes]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  whileBusy(() => go(link.search, link.dataset.field));
});

entry.addEventListener("beforeinput", (event) => entry.ariaBusy === "true" && event.preventDefault());
entry.addEventListener("mousedown", (event) => event.target.closest("button, a.button") && event.preventDefault());

entry.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.isComposing || event.keyCode === 229 || event.ctrlKey || event.metaKey || event.altKey) return;
  const offset = { PageUp: -1, PageDown: 1 }[key];
  const confirms = key === "Enter" && target.matches("input, textarea, select");
  if (offset || confirms || (key === "Enter" && event.repeat)) event.preventDefault();
  if (offset) entry.querySelector(`[data-goes="${offset}"]`)?.click();
  // A key that is held down must not confirm one step after another.
  else if (confirms && !event.repeat) target.form.requestSubmit();
});

document.querySelector("[data-adds-step]").addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
  const [part, number] = event.target.elements;
  whileBusy(() => go(`?${new URLSearchParams({ step: `${part.value}-${Number(number.value.normalize("NFKC"))}` })}`));
});

handleCells(entry);
handleFields(entry);
begin(entry.firstElementChild);
