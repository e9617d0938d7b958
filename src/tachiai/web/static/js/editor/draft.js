// The draft. Edits go to the server in order, each with the data so far, and the answer is the editor drawn anew.

import { morph } from "../morph.js";
import { Sender } from "../sender.js";

const MOST_AT_ONCE = 100;

export const editor = document.getElementById("draft");
const keeping = document.getElementById("keeping");
export const sender = new Sender(() => document.getElementById("failure"));

let draft = JSON.parse(editor.dataset.draft);
let revision = Number(editor.dataset.revision);
const history = [];
const waiting = [];
let most = MOST_AT_ONCE;
let wasKept = false;

/** The tabs whose grids the server is to draw. */
export const opened = new Set();

/** Fields with typing in them that has not been kept, which an answer must leave alone. */
export const unsent = new Set();
const refused = new WeakSet();

/** Typing in such a field is sent after a pause, and not when the field is left. */
export const waits = (field) => "waits" in field.dataset;

const isTyping = (edit) => ["type", "rename"].includes(edit?.does);

/** The draft is said to be kept only while the page shows nothing else. */
export function showKeeping(isKept = wasKept) {
  const isSaving = isBusy() || [...unsent].some((field) => waits(field) && !refused.has(field));
  keeping.textContent = isSaving ? editor.dataset.saving : isKept && !unsent.size ? editor.dataset.kept : "";
}

export function noteTyping(field) {
  unsent.add(field);
  refused.delete(field);
  showKeeping();
}

export const isBusy = () => waiting.some(({ onlyDraws }) => !onlyDraws);

/**
 * Resolves once every edit so far has been answered, to whether all were kept. With no edit, the last change is undone.
 * `field` may be a row that the page has added already.
 */
export function submit(edit, field = null) {
  const keepsRefusal = isBusy() || [...unsent].some((each) => each !== field && refused.has(each));
  if (!isBusy()) [most, wasKept] = [MOST_AT_ONCE, true];
  unsent.delete(field);
  waiting.push({ edit, field });
  showKeeping();
  return sendNext(keepsRefusal);
}

/**
 * Draws the draft again without keeping it, perhaps after an `edit` that changes only what is shown.
 * It takes its turn among the edits, so that no answer shows an older draft than the last.
 */
export function redraw(edit) {
  waiting.push({ edit, onlyDraws: true });
  return sendNext(true);
}

export function openTab(name) {
  opened.add(name);
  redraw();
}

function sendNext(keepsRefusal) {
  let batch;
  const goOn = () => (waiting.length ? sendNext(true) : showKeeping());
  const next = {
    request: () => requestFor((batch = nextBatch())),
    taken: (answer) => (show(batch, answer), goOn()),
    refused: () => (leaveOut(batch), goOn()),
  };
  return sender.save(next, { keepsRefusal });
}

// Only the one that is at fault may be left out, so several are tried again one by one.
function leaveOut(batch) {
  if (batch.length > 1) return (most = 1);
  const { edit, field } = waiting.shift();
  if (isTyping(edit) && field?.isConnected) [unsent, refused].forEach((fields) => fields.add(field));
  wasKept = false;
}

// Only typing goes together: anything else may be refused, and must not take its neighbours with it.
function nextBatch() {
  const other = waiting.findIndex(({ edit }) => !isTyping(edit));
  return waiting.slice(0, Math.min(other < 0 ? waiting.length : other || 1, most));
}

const editsOf = (batch) => batch.map(({ edit }) => edit).filter(Boolean);
const isUndo = ([{ edit }]) => edit === null;

function requestFor(batch) {
  const edits = editsOf(batch);
  const from = isUndo(batch) ? (history.at(-1) ?? draft) : draft;
  const drawn = Array.from(editor.querySelectorAll("[data-digest]"), (row) => row.dataset.digest);
  const body = { draft: { ...from, overwritten: [] }, revision, edits, drawn, opened: [...opened], keeps: !batch[0].onlyDraws };
  return [editor.dataset.bench, "PUT", body];
}

function show(batch, answer) {
  const edits = editsOf(batch);
  if (edits.length && !batch[0].onlyDraws) history.push(draft);
  else if (isUndo(batch)) history.pop();
  ({ draft, revision } = answer);
  waiting.splice(0, batch.length);
  const focused = document.activeElement;
  morph(editor, answer.html, keepRows);
  if (!focused.isConnected) successorOf(focused)?.focus();
  showValues(isTyping(edits[0]) || batch[0].onlyDraws);
  editor.dispatchEvent(new CustomEvent("drawn", { detail: draft }));
}

// A cell's field is replaced when its text gains or loses a line end.
const successorOf = (field) => document.getElementById(field.id);

// A row that the page has already comes back empty, and one that the server has yet to hear of does not come back.
function keepRows(fresh) {
  for (const { field: row } of waiting.filter(({ edit, field }) => edit?.does === "add" && field?.matches("tr"))) {
    row.toggleAttribute("data-keep", true);
    fresh.getElementById(row.parentElement?.id)?.append(row.cloneNode());
  }
  for (const row of fresh.querySelectorAll("[data-digest]")) document.getElementById(row.id)?.toggleAttribute("data-keep", "keep" in row.dataset);
}

// Once a field has been typed in, its attributes no longer say what it shows.
function showValues(wasTyping) {
  for (const field of [...unsent].filter((each) => !each.isConnected)) {
    unsent.delete(field);
    if (waits(field) && successorOf(field)) unsent.add(Object.assign(successorOf(field), { value: field.value }));
  }
  const pending = new Set([...unsent, ...waiting.map(({ field }) => field)]);
  for (const field of editor.querySelectorAll(":is(input, select, textarea)[data-edit]")) {
    // The server's spelling of half a word would get in the typist's way.
    if (pending.has(field) || (wasTyping && waits(field) && field === document.activeElement)) continue;
    if (field.type === "checkbox") field.checked = field.defaultChecked;
    else if (field.options) field.selectedIndex = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
    else if (field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}
