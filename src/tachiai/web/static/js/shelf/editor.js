// The editor. A pause in typing sends the whole file, which the server keeps as the draft and checks.

import { call, here } from "../network.js";
import "../site.js";
import { showMarks } from "./marks.js";
import { Grids, Source } from "./surfaces.js";

const PAUSE_MS = 400;
const RETRY_MS = 5000;

const editor = document.getElementById("editor");
const [keeping, failure] = ["keeping", "failure"].map((id) => document.getElementById(id));
const grids = JSON.parse(editor.dataset.grids);
const surface = grids ? new Grids(grids, changed) : new Source(document.getElementById("source"), changed, editor.dataset.line);

let revision = Number(editor.dataset.revision);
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

function changed() {
  edits += 1;
  keeping.textContent = editor.dataset.saving;
  offer(null);
  sendAfter(PAUSE_MS);
}

async function send() {
  const [{ body, locate }, editsSent] = [surface.snapshot(), edits];
  try {
    const checked = await call(here, "PUT", { ...body, revision: editsSent > editsKept ? revision : null });
    if (editsSent > editsKept) revision = checked.revision;
    editsKept = editsSent;
    failure.hidden = true;
    if (edits !== editsSent) return;
    if (edits) keeping.textContent = editor.dataset.kept;
    showMarks(checked.marks.map((mark) => ({ ...mark, ...locate(mark) })));
    offer(checked.content);
  } catch (error) {
    Object.assign(failure, { textContent: error.message, hidden: false });
    keeping.textContent = "";
    if (error.status === 0 || error.status === 503) sendAfter(RETRY_MS);
  }
}

document.addEventListener("visibilitychange", () => edits > editsKept && sendAfter(0));
addEventListener("beforeunload", (event) => edits > editsKept && event.preventDefault());
