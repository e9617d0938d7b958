// The chat's tabs, palette and text box.

const lastSeen = new Map();
const newestOf = (topic) => document.querySelector(`.said[data-topic=${topic}]`)?.id;

function markUnread() {
  for (const tab of document.querySelectorAll("#topics input")) {
    if (tab.checked || !lastSeen.has(tab.value)) lastSeen.set(tab.value, newestOf(tab.value));
    tab.parentElement.querySelector("[data-unread]").hidden = lastSeen.get(tab.value) === newestOf(tab.value);
  }
}

function fillIn(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function pick(line) {
  const field = document.getElementById("chat-text");
  fillIn(field, line.dataset.say);
  if (line.dataset.as) fillIn(document.getElementById("voice"), line.dataset.as);
  line.closest("[popover]").hidePopover();
  field.focus();
}

document.addEventListener("activated", markUnread);
document.addEventListener("change", ({ target }) => target.closest("#topics") && markUnread());
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-say]")) pick(target);
  if (target.matches("[data-to-chat]")) document.getElementById("chat").scrollIntoView({ block: "end" });
});
