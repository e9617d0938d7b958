// The text editor. A pause in typing sends the whole file, which the server keeps as the draft and checks.

import { here } from "../network.js";
import { Sender } from "../sender.js";
import "../site.js";

const PAUSE_MS = 400;
const SIGNS = { error: "✕", warning: "△" };

const [editor, source, keeping, failure, tally] = ["editor", "source", "keeping", "failure", "tally"].map((id) => document.getElementById(id));
const words = editor.dataset;

let revision = Number(words.revision);
let [edits, editsKept] = [0, 0];
let timer;
const sender = new Sender(() => failure);

function offer(content) {
  for (const field of editor.querySelectorAll("[data-content]")) field.value = JSON.stringify(content);
  for (const button of editor.querySelectorAll("[data-when-sound]")) button.disabled = !content;
}

function sendAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(send, delay);
}

/** With nothing new to keep, it names no revision, and the file is only checked. */
function send() {
  let editsSent;
  sender.save({
    request() {
      editsSent = edits;
      return [here, "PUT", { lines: source.value.split("\n"), revision: editsSent > editsKept ? revision : null }];
    },
    taken(checked) {
      if (editsSent > editsKept) revision = checked.revision;
      editsKept = editsSent;
      if (edits !== editsSent) return;
      if (edits) keeping.textContent = words.kept;
      showMarks(checked.marks);
      offer(checked.content);
    },
    refused: () => keeping.replaceChildren(),
  });
}

function selectLine(line) {
  const lines = source.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  source.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
  source.scrollTop = (source.scrollHeight * (line - 4)) / lines.length;
  source.focus();
}

function listed({ severity, message, line }) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "quiet", onclick: () => line && selectLine(line) });
  button.append(`${SIGNS[severity]} `, Object.assign(document.createElement("b"), { textContent: line ? `${words.line} ${line}` : "" }), ` ${message}`);
  const item = document.createElement("li");
  item.append(button);
  return item;
}

function showMarks(marks) {
  const [errors, warnings] = ["error", "warning"].map((severity) => marks.filter((mark) => mark.severity === severity));
  const counts = [errors.length ? `✕ ${words.errors} ${errors.length}` : `✓ ${words.sound}`];
  if (warnings.length) counts.push(`△ ${words.warnings} ${warnings.length}`);
  Object.assign(tally, { textContent: counts.join("  "), className: errors.length ? "faulty" : "" });
  editor.querySelector("#problems ul").replaceChildren(...[...errors, ...warnings].map(listed));
}

source.addEventListener("input", () => {
  edits += 1;
  keeping.textContent = words.saving;
  offer(null);
  sendAfter(PAUSE_MS);
});
document.addEventListener("visibilitychange", () => edits > editsKept && sendAfter(0));
addEventListener("beforeunload", (event) => edits > editsKept && event.preventDefault());
send();
