// Sends each click on a plan to the server, which keeps the draft and draws it again.

import { call, here, randomText } from "../network.js";

const ALLIES_EVERY_MS = 1500;

const planner = () => document.getElementById("planner");
const plans = (tail) => `${here}/plans${tail}`;
const redraw = () => document.dispatchEvent(new Event("posted"));
let queue = Promise.resolve();
let selected = null;

// One at a time, so that the server gets them in the order of the clicks.
function send(tail, body) {
  const { request } = planner().dataset;
  const reply = planner().querySelector("[data-reply]");
  queue = queue.then(async () => {
    reply.replaceChildren();
    try {
      await call(plans(tail), "POST", { request, ...body });
    } catch (error) {
      reply.append(Object.assign(document.createElement("p"), { className: "refused", role: "alert", textContent: error.message }));
    }
    redraw();
  });
}

export function change(control, body) {
  // The next update takes the mark off again.
  control.classList.add("picked");
  send("", { machine: control.closest("[data-plot]").dataset.plot, ...body });
}

function seal(button) {
  if (button.matches("[aria-disabled], .picked")) return;
  button.classList.add("picked");
  send("/seal", { key: randomText() });
}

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
