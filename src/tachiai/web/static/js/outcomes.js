// What came of sending something, shown beside its button: on its way, sent, sealed, refused or not delivered.

import { pointOut, toldOfTyping } from "./faults.js";

const SLOW_MS = 700;
// A note that leaves the page sooner than this cannot have been read.
const READING_MS = 5000;

const words = document.body.dataset;
const lateReply = document.getElementById("late-reply");
let latest = null;

export function noteOf(text, className, role = "status") {
  const note = Object.assign(document.createElement("p"), { className, textContent: text });
  note.setAttribute("role", role);
  return note;
}

/** For what has no form left to stand beside. A click closes it. */
const showAboveThePage = (note) => lateReply.append(note);

/** Shows typing that is now nowhere else, so it stays until the person closes it. */
export function giveBack(text) {
  const note = noteOf(text, "refused given-back", "alert");
  note.append(" ", Object.assign(document.createElement("button"), { type: "button", className: "small", textContent: words.dismiss }));
  showAboveThePage(note);
}

function keepInSight() {
  if (!latest || latest.place.isConnected) return;
  if (latest.note.parentNode === latest.place && performance.now() - latest.at < READING_MS) showAboveThePage(latest.note);
  latest = null;
}

function addRefusal(place, text) {
  const note = noteOf(text, "refused", "alert");
  place.append(note);
  note.scrollIntoView({ block: "nearest" });
  latest = { place, note, at: performance.now() };
  keepInSight();
  return note;
}

function reasonOf(error, place, isQuiet) {
  return error.isUndelivered ? `${words.undelivered} ${error.message}` : pointOut(place.closest("form"), error, isQuiet);
}

/** One that `isQuiet` answers nothing that the person just did, so it moves neither the page nor the focus. */
export function showRefusal(place, error, { isQuiet = false } = {}) {
  place.replaceChildren();
  if (isQuiet) place.append(noteOf(reasonOf(error, place, true), "refused"));
  else addRefusal(place, reasonOf(error, place));
}

/** It stands for a while, or until the form is used again. */
export function showSent(place) {
  const note = noteOf(words.sent, "delivery sent");
  place.append(note);
  setTimeout(() => note.remove(), READING_MS);
}

/** Resolves as `send` does, and meanwhile says so if it is slow. `send` takes a function to call when a try fails. */
export async function showingProgress(place, send) {
  const note = noteOf(words.sending, "delivery");
  const timer = setTimeout(() => place.append(note), SLOW_MS);
  try {
    return await send(() => {
      note.textContent = words.retrying;
      place.append(note);
    });
  } finally {
    clearTimeout(timer);
    note.remove();
  }
}

/** The notes of one sender. */
export class Outcome {
  #find;
  #last = document.createElement("div");
  #refusals = [];
  #draftRefusal = null;
  #delay = noteOf(words.unsavedYet, "delivery unsaved");

  constructor(find) {
    this.#find = find;
  }

  // One that has gone still takes a refusal, which then moves above the page.
  get #place() {
    return (this.#last = this.#find() ?? this.#last);
  }

  clear() {
    this.withdraw();
    this.#place.replaceChildren();
    removeAll(lateReply, ":scope > :not(.given-back)");
  }

  /** Takes away its own refusals, and leaves what others have said in the same place. */
  withdraw() {
    for (const note of this.#refusals.splice(0)) note.remove();
    this.#draftRefusal?.remove();
  }

  sending = (send) => showingProgress(this.#place, send);

  /** It stands until the board is next drawn, which says what is sealed. */
  sealed() {
    this.#place.replaceChildren(noteOf(words.sealed, "delivery sealed-just-now"));
  }

  refused(error) {
    this.#refusals.push(addRefusal(this.#place, reasonOf(error, this.#place)));
  }

  // A draft that fails after its order did has nothing to add.
  draftDelayed() {
    if (!this.#refusals.length) this.#place.append(this.#delay);
  }

  draftRefused(error, field) {
    this.#draftRefusal?.remove();
    if (!this.#refusals.length) this.#draftRefusal = addRefusal(this.#place, `${words.unsaved}\n${toldOfTyping(error, field)}`);
  }

  draftAnswered() {
    this.#delay.remove();
  }
}

const removeAll = (root, selector) => root?.querySelectorAll(selector).forEach((note) => note.remove());

lateReply.addEventListener("click", ({ target }) => (target.matches("button") || getSelection().isCollapsed) && lateReply.replaceChildren());
document.addEventListener("activated", keepInSight);
for (const event of ["activated", "caught-up"]) document.addEventListener(event, () => removeAll(document, ".sealed-just-now"));
document.addEventListener("input", ({ target }) => removeAll(target.form, ".sealed-just-now, .delivery.sent"));
