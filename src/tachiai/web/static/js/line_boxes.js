// The boxes in which a line of chat is written or edited. Enter sends, and Shift+Enter or a button breaks the line.

const isBox = (element) => element.matches?.(".line-box") ?? false;
const editor = () => document.querySelector("#line-editor form");

function fitToText(box) {
  box.style.height = "";
  if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

function pressEnter(event) {
  if (event.isComposing) return;
  // Safari ends the composition before it reports the Enter that confirmed it, but still gives the code 229.
  if (event.keyCode === 229) return event.preventDefault();
  if (event.shiftKey) return;
  event.preventDefault();
  if (event.target.value.trim()) event.target.form.requestSubmit();
}

function breakLine(box) {
  box.focus();
  box.setRangeText("\n", box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function startEditing(button) {
  const form = editor();
  const box = form.querySelector(".line-box");
  form.dataset.url = button.dataset.editLine;
  form.hidden = false;
  form.querySelector("[data-reply]").replaceChildren();
  // The page puts these marks around right-to-left text.
  box.value = button.closest("li").querySelector("[data-text]").textContent.replaceAll("\u200e", "");
  fitToText(box);
  box.focus();
}

document.addEventListener("keydown", (event) => {
  if (!isBox(event.target)) return;
  if (event.key === "Enter") pressEnter(event);
  if (event.key === "Escape" && !event.isComposing && event.target.form === editor()) editor().reset();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-line-break]")) breakLine(target.form.querySelector(".line-box"));
  if (target.matches("[data-edit-line]")) startEditing(target);
});

// A button beside the box leaves the focus in it, or a phone's keyboard would close at every line.
document.addEventListener("mousedown", (event) => {
  if (event.target.matches(".line-box ~ button") && isBox(document.activeElement)) event.preventDefault();
});

// A form is also reset once the server has accepted it.
document.addEventListener("reset", ({ target: form }) => {
  if (form !== editor()) return;
  const hadFocus = form.contains(document.activeElement);
  form.hidden = true;
  if (hadFocus) document.getElementById("chat-text").focus();
});

for (const event of ["input", "written"]) document.addEventListener(event, ({ target }) => isBox(target) && fitToText(target));
document.addEventListener("activated", () => document.querySelectorAll(".line-box").forEach(fitToText));
