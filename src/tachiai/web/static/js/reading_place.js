// Keeps a reader's place in a data-paged list, such as a log or a chat, while older and newer entries arrive.
// Such a list has an ID and scrolls by itself. Its newest entry comes first, and each entry has an ID.
// The older entries of a long one are in bundles.

import { ask } from "./regions.js";

/** Within this many pixels of the newest entry, a reader is following the list. */
const FOLLOWING_PX = 8;

const lists = () => [...document.querySelectorAll("[data-paged]")];
const oldestFirst = (list) => [...list.querySelectorAll(":scope > [id], :scope > .bundle > ol > [id]")].reverse();
const offsetIn = (list, entry) => entry.getBoundingClientRect().top - list.getBoundingClientRect().top;

/** For each list that is scrolled back: the entries in sight before an update, and where they were. */
const places = new Map();
/** The lists that have asked again for an entry that was being read. */
const fetching = new Set();
let focused = null;

function notePlaces() {
  focused = document.activeElement.closest("[data-paged]");
  for (const list of lists().filter(({ id }) => !fetching.has(id))) {
    // Where the newest entry is shown at the foot, scrollTop counts down from there.
    const entries = Math.abs(list.scrollTop) > FOLLOWING_PX ? oldestFirst(list) : [];
    const marks = entries.map((entry) => ({ id: entry.id, offset: offsetIn(list, entry), height: entry.offsetHeight }));
    places.set(list.id, marks.filter(({ offset, height }) => height && offset + height > 0 && offset < list.clientHeight));
  }
}

function keepPlace(list, marks) {
  const kept = marks.find(({ id }) => document.getElementById(id));
  if (kept) list.scrollTop += offsetIn(list, document.getElementById(kept.id)) - kept.offset;
  // A new entry pushes the oldest out of the page, perhaps from under the reader's eyes.
  const isPushedOut = kept !== marks[0] && (!kept || kept.id === oldestFirst(list)[0].id);
  if (isPushedOut && list.querySelector("[data-more]") && !fetching.has(list.id)) {
    fetching.add(list.id);
    ask(list.id);
  }
}

function keepPlaces() {
  for (const list of lists()) keepPlace(list, places.get(list.id) ?? []);
  // "Older" goes with the last page.
  if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
}

document.addEventListener("redrawing", notePlaces);
document.addEventListener("activated", keepPlaces);
document.addEventListener("caught-up", () => fetching.clear());
// Whoever speaks wants to see their line.
document.addEventListener("submit", ({ target: form }) => {
  if (form.id === "saying") for (const list of form.closest("#chat").querySelectorAll("[data-paged]")) list.scrollTop = 0;
});
