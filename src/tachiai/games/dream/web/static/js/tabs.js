// The chat's tabs: showing the chosen one, asking for its lines, and marking those that have something unread.

import { ask, opened } from "../../../js/regions.js";

const tabs = () => [...document.querySelectorAll("#topics input")];
const listOf = (tab) => document.getElementById(`flow-${tab.value}`);

const lastSeen = new Map();
/** The last roll that each tab has had. The server tells only of recent ones. */
const lastRoll = new Map();

function hasNews(list, isChosen) {
  const { newest, at = "", rolled } = list.dataset;
  const roll = Math.max(Number(rolled), lastRoll.get(list.id) ?? 0);
  lastRoll.set(list.id, roll);
  if (isChosen || !lastSeen.has(list.id)) lastSeen.set(list.id, { newest, at, roll });
  const seen = lastSeen.get(list.id);
  // When the newest line is deleted, an older one takes its place.
  return roll > seen.roll || (newest !== seen.newest && at >= seen.at);
}

function showTabs() {
  for (const tab of tabs()) {
    const list = listOf(tab);
    list.dataset.chosen = tab.checked;
    if (tab.checked && list.querySelector("[data-loading]") && !opened[list.id]) ask(list.id);
    tab.parentElement.querySelector("[data-unread]").hidden = !hasNews(list, tab.checked);
  }
}

document.addEventListener("activated", showTabs);
document.addEventListener("change", ({ target }) => target.closest("#topics") && showTabs());
