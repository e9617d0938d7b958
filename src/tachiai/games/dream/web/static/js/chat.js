// The chat's palette, the GM's choice of a name, and the way down to the chat on a phone.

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

// The GM speaks as a character or under a typed name, so choosing one drops the other.
document.addEventListener("input", ({ target: field }) => {
  const other = document.getElementById({ voice: "voice-name", "voice-name": "voice" }[field.id]);
  if (field.value && other?.value) fillIn(other, "");
});

// Enter after a name leads on to the line, which would otherwise be sent half written.
document.addEventListener("keydown", (event) => {
  if (event.target.id !== "voice-name" || event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  document.getElementById("chat-text").focus();
});

const showChat = () => document.getElementById("chat").scrollIntoView({ block: "end" });

// A phone's keyboard has just taken part of the screen, or given it back.
addEventListener("resize", () => {
  const isWriting = document.activeElement.closest("#saying, #line-editor");
  if (isWriting && document.getElementById("recent").offsetHeight) showChat();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-say]")) pick(target);
  if (target.matches("[data-to-chat], [popovertarget=palette]")) showChat();
});
