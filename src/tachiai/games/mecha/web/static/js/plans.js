// Sends each click on a plan to the server, with the plans that it was made on. The server keeps the result as the
// draft, and draws it again.

import { call, here, randomText } from "../../../js/network.js";
import { showRefusal, showSealed, showingProgress } from "../../../js/outcomes.js";

const ALLIES_EVERY_MS = 1500;

const planner = () => document.getElementById("planner");
const plans = (tail) => `${here}/plans${tail}`;
const redraw = () => document.dispatchEvent(new Event("posted"));
let selected = null;
const waiting = [];
// The plans as this tab's clicks have left them, until the page shows that.
let undrawn = null;
// The same, until they are sealed. The server keeps one draft for a seat, so another tab's can be drawn in their place.
let chosen = null;

// One at a time, so that each click builds on the one before. What follows a click that failed would not be what was meant.
async function sendAll() {
  try {
    while (waiting.length) {
      const { tail, body, reply, draft } = waiting[0];
      const answer = await showingProgress(reply, (retrying) => call(plans(tail), "POST", { ...body, shown: draft.plans }, { retrying }));
      if (answer.plans) draft.plans = answer.plans;
      else showSealed(reply);
      chosen = answer.plans ? draft : null;
      waiting.shift();
      redraw();
    }
  } catch (error) {
    showRefusal(waiting[0].reply, error);
    for (const { control } of waiting.splice(0)) control.classList.remove("picked");
    keepSelection();
    redraw();
  }
}

function send(control, tail, body) {
  const { request, plans: shown } = planner().dataset;
  if (undrawn?.request !== request) undrawn = { request, plans: JSON.parse(shown) };
  // The next update takes the mark off again.
  control.classList.add("picked");
  waiting.push({ control, tail, body: { request, ...body }, draft: undrawn, reply: planner().querySelector(".launch [data-reply]") });
  if (waiting.length === 1) sendAll();
}

export function change(control, body) {
  send(control, "", { machine: control.closest("[data-plot]").dataset.plot, ...body });
}

function seal(button) {
  if (!button.matches("[aria-disabled], .picked")) send(button, "/seal", { key: randomText() });
}

const inOrder = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);

function sayIfReplaced() {
  const { request, plans: shown } = planner()?.dataset ?? {};
  if (!chosen || chosen.request !== request) return;
  document.getElementById("replaced").hidden = JSON.stringify(JSON.parse(shown), inOrder) === JSON.stringify(chosen.plans, inOrder);
}

function putBack(button) {
  undrawn = chosen;
  send(button, "", { machine: selected, changes: {} });
}

document.addEventListener("caught-up", () => {
  if (waiting.length) return;
  undrawn = null;
  sayIfReplaced();
});

document.addEventListener("submit", ({ target }) => {
  if (target.closest("#plan-text")) chosen = null;
});

/** Shows the chosen machine's plan, on the map and beside it. */
export function keepSelection() {
  const tabs = [...document.querySelectorAll("[data-select]")];
  if (!tabs.some((tab) => tab.dataset.select === selected)) selected = tabs[0]?.dataset.select;
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.select === selected);
  for (const part of document.querySelectorAll("[data-plot]")) part.toggleAttribute("hidden", part.dataset.plot !== selected);
  // A field that has been typed in no longer follows its value attribute.
  for (const field of document.querySelectorAll("[data-path]:not(:focus)")) field.value = field.defaultValue;
}

function select(machine) {
  selected = machine;
  keepSelection();
}

const CLICKS = {
  "[data-edit]": (control) => change(control, { changes: JSON.parse(control.dataset.edit), others: JSON.parse(control.dataset.others ?? "{}") }),
  "[data-altitude]": (control) => change(control, { altitude: Number(control.dataset.altitude) }),
  "[data-start]": (control) => change(control, { start_from: control.dataset.start }),
  "[data-seal]": seal,
  "#replaced button": putBack,
  "[data-select]": (tab) => select(tab.dataset.select),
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

setInterval(async () => {
  const known = document.querySelector("[data-allies]")?.dataset.allies;
  if (known && !document.hidden && known !== (await call(plans("/fingerprint")).catch(() => known))) redraw();
}, ALLIES_EVERY_MS);
