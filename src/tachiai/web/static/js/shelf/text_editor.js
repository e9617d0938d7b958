// The text editor. A pause in typing sends the whole file, which the server keeps as the draft and checks.

import { call, here } from "../network.js";
import "../site.js";

const PAUSE_MS = 400;
const RETRY_MS = 5000;
const SIGNS = { error: "✕", warning: "△" };

const [editor, source, keeping, failure, tally] = ["editor", "source", "keeping", "failure", "tally"].map((id) => document.getElementById(id));
const words = editor.dataset;

let revision = Number(words.revision);
let [edits, editsKept] = [0, 0];
let timer;
// One at a time, since each names the revision that the last one made.
let sending = send();

function offer(content) {
  for (const field of editor.querySelectorAll("[data-content]")) field.value = JSON.stringify(content);
  for (const button of editor.querySelectorAll("[data-when-sound]")) button.disabled = !content;
}

function sendAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => (sending = sending.then(send)), delay);
}

async function send() {
  const editsSent = edits;
  try {
    const checked = await call(here, "PUT", { lines: source.value.split("\n"), revision: editsSent > editsKept ? revision : null });
    if (editsSent > editsKept) revision = checked.revision;
    editsKept = editsSent;
    failure.hidden = true;
    if (edits !== editsSent) return;
    if (edits) keeping.textContent = words.kept;
    showMarks(checked.marks);
    offer(checked.content);
  } catch (error) {
    Object.assign(failure, { textContent: error.message, hidden: false });
    keeping.textContent = "";
    if (error.status === 0 || error.status === 503) sendAfter(RETRY_MS);
  }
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
