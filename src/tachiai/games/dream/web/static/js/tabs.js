// The chat's tabs: asking for a tab's lines, marking one that has unread talk, and keeping the reader's place.

import { ask, opened } from "../../../js/regions.js";

/** Within this many pixels of the newest line, a reader is following the chat. */
const FOLLOWING_PX = 8;

const tabs = () => [...document.querySelectorAll("#topics input")];
const listOf = (tab) => document.getElementById(`flow-${tab.value}`);
const oldestFirst = (list) => [...list.querySelectorAll(":scope > :is(.said, .ruled)")].reverse();
const offsetIn = (list, entry) => entry.getBoundingClientRect().top - list.getBoundingClientRect().top;

const lastSeen = new Map();

function showTabs() {
  for (const tab of tabs()) {
    const list = listOf(tab);
    if (tab.checked && list.querySelector("[data-loading]") && !opened[list.id]) ask(list.id);
    const { newest, at = "" } = list.dataset;
    if (tab.checked || !lastSeen.has(list.id)) lastSeen.set(list.id, { newest, at });
    // When the newest line is deleted, an older one takes its place.
    const seen = lastSeen.get(list.id);
    tab.parentElement.querySelector("[data-unread]").hidden = newest === seen.newest || at < seen.at;
  }
}

/** For each list that is scrolled back: the entries in sight before an update, and where they were. */
const places = new Map();
/** The lists that have asked again for an entry that was being read. */
const fetching = new Set();
let focused = null;

function notePlaces() {
  focused = document.activeElement.closest("#flow .flow");
  for (const list of tabs().map(listOf).filter(({ id }) => !fetching.has(id))) {
    // The newest entry is at the foot, from which scrollTop counts down.
    const entries = list.scrollTop < -FOLLOWING_PX ? oldestFirst(list) : [];
    const marks = entries.map((entry) => ({ id: entry.id, offset: offsetIn(list, entry), height: entry.offsetHeight }));
    places.set(list.id, marks.filter(({ offset, height }) => offset + height > 0 && offset < list.clientHeight));
  }
}

function keepPlace(list, marks) {
  const kept = marks.find(({ id }) => document.getElementById(id));
  if (kept) list.scrollTop += offsetIn(list, document.getElementById(kept.id)) - kept.offset;
  // A new line pushes the oldest out of the page, perhaps from under the reader's eyes.
  const isPushedOut = kept !== marks[0] && (!kept || kept.id === oldestFirst(list)[0].id);
  if (isPushedOut && list.querySelector("[data-more]") && !fetching.has(list.id)) {
    fetching.add(list.id);
    ask(list.id);
  }
}

function keepPlaces() {
  for (const list of tabs().map(listOf)) keepPlace(list, places.get(list.id) ?? []);
  // "Older" goes with the last page.
  if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
}

document.addEventListener("redrawing", notePlaces);
document.addEventListener("activated", keepPlaces);
document.addEventListener("activated", showTabs);
document.addEventListener("caught-up", () => fetching.clear());
document.addEventListener("change", ({ target }) => target.closest("#topics") && showTabs());
document.addEventListener("submit", ({ target: form }) => {
  if (form.id === "saying") listOf(tabs().find((tab) => tab.checked)).scrollTop = 0;
});
