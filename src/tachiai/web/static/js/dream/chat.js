// The chat's tabs and palette.

const lastSeen = new Map();
const newestOf = (topic) => document.querySelector(`.said[data-topic=${topic}]`)?.id;

function markUnread() {
  for (const tab of document.querySelectorAll("#topics input")) {
    // Sending a line resets the form, which must not change the tab.
    tab.defaultChecked = tab.checked;
    if (tab.checked || !lastSeen.has(tab.value)) lastSeen.set(tab.value, newestOf(tab.value));
    tab.parentElement.querySelector("[data-unread]").hidden = lastSeen.get(tab.value) === newestOf(tab.value);
  }
}

function pick(line) {
  const field = document.getElementById("chat-text");
  field.value = line.dataset.say;
  if (line.dataset.as) document.getElementById("voice").value = line.dataset.as;
  line.closest("[popover]").hidePopover();
  field.focus();
}

document.addEventListener("dressed", markUnread);
document.addEventListener("change", ({ target }) => target.closest("#topics") && markUnread());
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-say]")) pick(target);
  if (target.matches("[data-to-chat]")) document.getElementById("chat").scrollIntoView({ block: "end" });
});
