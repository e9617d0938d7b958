// The editor's box for a printed comment: its rules go to the chosen page, and the next page is then offered.

import { editor, submit } from "../../../js/editor/draft.js";
import { flush } from "../../../js/editor/page.js";
import { context, follow } from "./comment_box.js";

const part = (name) => document.getElementById(`comment-${name}`);

function readAgainst({ data: { moves, attributes, gear, words } }) {
  const book = { moves, attributes, gear, words };
  const hasChanged = JSON.stringify(book) !== JSON.stringify(context.book);
  context.book = book;
  if (hasChanged && part("text")) follow(part("text"), { isAnew: true });
}

async function give() {
  const [text, option] = [part("text").value, part("page").selectedOptions[0]];
  if (!option || !text.trim()) return part("text").focus();
  flush();
  const targets = part("keep").checked ? ["note"] : [];
  if (!(await submit({ ...JSON.parse(option.value), lines: [text], targets }))) return;
  part("given").textContent = part("given").dataset.given.replace("{page}", () => option.text);
  if (part("text").value !== text) return;
  [part("text").value, part("keep").checked] = ["", false];
  part("page").selectedIndex = Math.min(option.index + 1, part("page").length - 1);
  follow(part("text"));
  part("text").focus();
}

editor.addEventListener("submit", (event) => {
  if (event.target !== part("form")) return;
  event.preventDefault();
  event.stopPropagation();
  give();
});
editor.addEventListener("drawn", ({ detail }) => readAgainst(detail));
readAgainst(JSON.parse(editor.dataset.draft));
