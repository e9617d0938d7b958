// A form for an order that is already sealed starts from that order, and not from its usual answer.

import { hasChangedOrder } from "./choices.js";
import { pathOf, valueOf } from "./fields.js";
import { FIELDS, canBeTicked } from "./identity.js";
import { noteOf } from "./outcomes.js";

const isTable = (value) => value !== null && typeof value === "object";

// The server leaves out what is empty, and reads "3" as 3.
function isPartOf(part, whole) {
  if (isTable(part)) return Object.entries(part).every(([key, value]) => isPartOf(value, whole?.[key]));
  return String(part) === String(whole) || (!part && !whole);
}

// Of the values that fit, the one that says most. "Do nothing" is an empty table, which fits anything.
function bestOf(offers, fits) {
  const detail = (offer) => (isTable(offer.meaning) ? Object.values(offer.meaning).filter(Boolean).length : 1);
  return offers.filter(({ meaning }) => fits(meaning)).sort((one, other) => detail(other) - detail(one))[0]?.element;
}

function choose(field, elements, fits) {
  const isBlank = (element) => element.value === field.dataset.unless;
  const offers = elements.filter((element) => !isBlank(element)).map((element) => ({ element, meaning: valueOf(field, element.value) }));
  const best = bestOf(offers, fits) ?? elements.find(isBlank);
  for (const element of best ? elements : []) element.toggleAttribute(canBeTicked(field) ? "checked" : "selected", element === best);
}

function fill(field, namesakes, sealed) {
  const path = pathOf(field.name);
  const appends = path.at(-1) === "-";
  const found = (appends ? path.slice(0, -1) : path).reduce((table, key) => table?.[key], sealed);
  // Fields that always add an item have one place each. Any other may have added any item.
  const hasAPlace = appends && !canBeTicked(field) && !("unless" in field.dataset);
  const answers = hasAPlace ? [found?.[namesakes.indexOf(field)]] : appends ? (found ?? []) : [found];
  const fits = (meaning) => answers.some((answer) => isPartOf(meaning, answer));
  if (field.type === "checkbox") field.defaultChecked = fits(valueOf(field));
  else if (field.type === "radio") choose(field, namesakes, fits);
  else if (field.options) choose(field, [...field.options], fits);
  else if (answers[0] !== undefined && answers[0] !== null) field.defaultValue = [answers[0]].flat().join(" ");
}

const requestOf = (form) => JSON.parse(form.querySelector("[type=hidden][name='.']")?.value ?? "{}").request;

/** Changes the defaults in a board as the server drew it, and marks the forms with data-is-sealed. */
export function startFromSealed(board) {
  for (const form of board.querySelectorAll("#board [data-sealed] form[data-url$='/orders']")) {
    const sealed = JSON.parse(form.closest("[data-sealed]").dataset.sealed);
    if (requestOf(form) !== sealed.request) continue;
    const fields = [...form.querySelectorAll(FIELDS)].filter((field) => /^order(\/|$)/.test(field.name));
    for (const name of new Set(fields.map((field) => field.name))) {
      const group = fields.filter((field) => field.name === name);
      for (const field of group[0].type === "radio" ? group.slice(0, 1) : group) fill(field, group, sealed);
    }
    form.toggleAttribute("data-is-sealed", true);
  }
}

function sayIfUnsealed() {
  for (const form of document.querySelectorAll("form[data-is-sealed]:not([aria-busy])")) {
    const reply = form.querySelector("[data-reply]");
    if (!hasChangedOrder(form)) reply.querySelector(".unsealed")?.remove();
    else if (!reply.querySelector(".refused, .unsealed")) reply.replaceChildren(noteOf(document.body.dataset.unsealed, "delivery unsealed"));
  }
}

for (const event of ["input", "answered", "caught-up"]) document.addEventListener(event, sayIfUnsealed);
