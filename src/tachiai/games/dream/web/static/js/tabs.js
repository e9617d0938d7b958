// The chat's tabs: asking for a tab's lines, and marking one that has unread talk.

import { ask, opened } from "../../../js/regions.js";

const tabs = () => [...document.querySelectorAll("#topics input")];
const listOf = (tab) => document.getElementById(`flow-${tab.value}`);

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

document.addEventListener("activated", showTabs);
document.addEventListener("change", ({ target }) => target.closest("#topics") && showTabs());
