// The chat's palette, and the way down to the chat on a phone.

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

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-say]")) pick(target);
  if (target.matches("[data-to-chat]")) document.getElementById("chat").scrollIntoView({ block: "end" });
});
