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

// The box empties as a line leaves, not when the server answers, so that the next line can be typed at once.
let sent = "";
let leaving = null;

function noteLeaving(event) {
  leaving = event.target.id === "saying" && !event.target.hasAttribute("aria-busy") ? event : null;
}

// The window hears the event last: after the form was read, and not at all for an Enter that ended a composition.
function emptyOnceRead(event) {
  if (event !== leaving) return;
  const field = event.target.elements.text;
  [sent, field.value] = [field.value, ""];
}

function giveBackIfRefused() {
  const form = document.getElementById("saying");
  if (!form || form.hasAttribute("aria-busy")) return;
  if (form.querySelector(".refused")) form.elements.text.value ||= sent;
  sent = "";
}

addEventListener("submit", noteLeaving, true);
addEventListener("submit", emptyOnceRead);
document.addEventListener("reset", (event) => event.target.id === "saying" && event.preventDefault());
document.addEventListener("posted", giveBackIfRefused);
document.addEventListener("activated", markUnread);
document.addEventListener("change", ({ target }) => target.closest("#topics") && markUnread());
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-say]")) pick(target);
  if (target.matches("[data-to-chat]")) document.getElementById("chat").scrollIntoView({ block: "end" });
});
