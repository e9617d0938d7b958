// Sends each click on a plan to the server, with the plans that it was made on. The server keeps the result as the
// draft, and draws it again.

import { here } from "../../../js/network.js";
import { Sender } from "../../../js/sender.js";
import { selected } from "./selection.js";

const planner = () => document.getElementById("planner");
const plans = (tail) => `${here}/plans${tail}`;
const redraw = () => document.dispatchEvent(new Event("posted"));
const sender = new Sender(() => planner()?.querySelector(".launch [data-reply]"));
// The plans as this tab's answered clicks have left them, and its clicks since, until the page shows all that.
let undrawn = null;
// The same, until they are sealed. The server keeps one draft for a seat, so another tab's can be drawn in their place.
let chosen = null;
// What the last click took out of the plan besides, in the server's words, and the plans as they were before it.
let displaced = null;
const picked = new Set();
// The field of each click that was typing.
const fields = new WeakMap();

function draftFor(control) {
  const { request, plans: shown } = planner().dataset;
  if (undrawn?.request !== request) undrawn = { request, plans: JSON.parse(shown), clicks: [] };
  control.classList.add("picked");
  picked.add(control);
  return undrawn;
}

function unpick() {
  for (const control of picked) control.classList.remove("picked");
  picked.clear();
}

/** All the clicks that have had no answer go together. */
function save(draft) {
  let sent;
  sender.save({
    request(key) {
      sent = [...draft.clicks];
      const body = { ...sent.at(-1), earlier: sent.slice(0, -1), request: draft.request, shown: draft.plans, seal_key: key };
      if (!sent.length) return null;
      document.dispatchEvent(new Event("drafting"));
      return [plans(""), "POST", body];
    },
    taken(answer) {
      draft.plans = answer.plans;
      draft.clicks.splice(0, sent.length);
      chosen = draft;
      displaced = answer.undo && { request: draft.request, text: answer.displaced, plans: answer.undo };
      redraw();
    },
    typedIn() {
      const typed = new Set(sent.map((each) => fields.get(each)).filter(Boolean));
      return typed.size === 1 ? [...typed][0] : null;
    },
    // What follows a click that failed would not be what was meant.
    refused() {
      draft.clicks = [];
      unpick();
      showSavedValues();
      redraw();
    },
  });
}

function click(control, body) {
  const draft = draftFor(control);
  draft.clicks.push(body);
  if (control.dataset.path) fields.set(body, control);
  draft.isSealed = false;
  save(draft);
}

export function change(control, body) {
  click(control, { machine: control.closest("[data-plot]").dataset.plot, ...body });
}

/** It takes the clicks that have had no answer along, and so need not wait for them. */
async function seal(button) {
  if (button.matches("[aria-disabled]")) return;
  const draft = draftFor(button);
  if (draft.isSealed) return;
  draft.isSealed = true;
  const content = { request: draft.request, shown: draft.plans, clicks: [...draft.clicks] };
  try {
    await sender.order({ request: (key) => [plans("/seal"), "POST", { ...content, key }], content, seals: true });
    chosen = displaced = null;
  } catch {
    draft.isSealed = false;
    button.classList.remove("picked");
  }
  redraw();
}

const inOrder = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);

function sayIfReplaced() {
  const { request, plans: shown } = planner()?.dataset ?? {};
  if (!chosen || chosen.request !== request) return;
  document.getElementById("replaced").hidden = JSON.stringify(JSON.parse(shown), inOrder) === JSON.stringify(chosen.plans, inOrder);
}

function sayIfDisplaced() {
  const notice = document.getElementById("displaced");
  if (!notice) return;
  notice.hidden = displaced?.request !== planner().dataset.request;
  notice.firstElementChild.textContent = notice.hidden ? "" : displaced.text;
}

function undo(button) {
  undrawn = { request: displaced.request, plans: displaced.plans, clicks: [] };
  click(button, { machine: selected, changes: {} });
}

function putBack(button) {
  undrawn = chosen;
  click(button, { machine: selected, changes: {} });
}

document.addEventListener("caught-up", () => {
  if (sender.isBusy) return;
  undrawn = null;
  unpick();
  sayIfReplaced();
  sayIfDisplaced();
});
document.addEventListener("activated", sayIfDisplaced);

// A pasted plan must not be undone by a click that was made before it.
async function pasteAfterClicks(event) {
  const { target: form } = event;
  if (!form.closest("#plan-text")) return;
  if (!sender.isSaving) return (chosen = displaced = null);
  event.preventDefault();
  event.stopPropagation();
  await sender.saved();
  if (form.isConnected) form.requestSubmit();
}

document.addEventListener("submit", pasteAfterClicks, true);

/** A field that has been typed in no longer follows its value attribute. */
export function showSavedValues() {
  for (const field of document.querySelectorAll("[data-path]:not(:focus)")) field.value = field.defaultValue;
}

const CLICKS = {
  "[data-edit]": (control) => change(control, { changes: JSON.parse(control.dataset.edit), others: JSON.parse(control.dataset.others ?? "{}") }),
  "[data-altitude]": (control) => change(control, { altitude: Number(control.dataset.altitude) }),
  "[data-start]": (control) => change(control, { start_from: control.dataset.start }),
  "[data-seal]": seal,
  "#replaced button": putBack,
  "#displaced button": undo,
  "[data-restore]": (button) => click(button, { start_from: "last draft" }),
};

document.addEventListener("click", ({ target }) => {
  for (const [selector, action] of Object.entries(CLICKS)) {
    const control = target.closest(selector);
    if (control && planner()) action(control);
  }
});

document.addEventListener("change", ({ target: field }) => {
  if (field.dataset.path) change(field, { changes: { [field.dataset.path]: field.value.trim() || JSON.parse(field.dataset.ifEmpty) } });
});
