// Stepping through a replay. Once the reader has begun to step, the frames beside the one on show are fetched ahead.

import { call, here } from "./network.js";
import { activate } from "./site.js";

const FRAMES_AHEAD = 2;
const FRAMES_KEPT = 40;

const [field, scrubber, notice] = ["step", "scrubber", "not-shown"].map((id) => document.getElementById(id));
const shown = () => document.querySelector(".frame");
const link = (relation) => document.querySelector(`.stepper [rel=${relation}]`);

/** Promises of frames, by a step that they hold. */
const frames = new Map();
/** The frame that the reader has last asked for. Keys that are pressed before it comes go on from it. */
let wanted = Promise.resolve(shown());

function queryFor(step) {
  const query = new URLSearchParams(location.search);
  query.set("step", step);
  return `?${query}`;
}

const isLast = ({ dataset }) => dataset.last === dataset.steps;

function stepBeside({ dataset }, relation) {
  const steps = {
    first: 1,
    prev: Math.max(Number(dataset.first) - 1, 1),
    next: Math.min(Number(dataset.last) + 1, dataset.steps),
    last: "last",
  };
  return String(steps[relation]);
}

async function fetchFrame(step) {
  const template = document.createElement("template");
  try {
    template.innerHTML = await call(`${here}/frame${queryFor(step)}`);
  } finally {
    frames.delete(step);
  }
  const frame = template.content.firstElementChild;
  // The match may go on, so its last frame is asked for each time.
  for (const end of isLast(frame) ? [] : [frame.dataset.first, frame.dataset.last]) frames.set(end, Promise.resolve(frame));
  for (const old of [...frames.keys()].slice(0, -FRAMES_KEPT)) frames.delete(old);
  return frame;
}

function frameAt(step) {
  if (!frames.has(step)) frames.set(step, fetchFrame(step));
  return frames.get(step);
}

// A failure here is shown if the reader goes on to that frame, which then asks for it again.
async function fetchAhead(frame, relation) {
  for (let count = 0; frame && count < FRAMES_AHEAD; count++) {
    if (relation === "next" ? isLast(frame) : frame.dataset.first === "1") return;
    frame = await frameAt(stepBeside(frame, relation)).catch(() => null);
  }
}

function show(frame) {
  shown().replaceWith(frame.cloneNode(true));
  for (const relation of ["prev", "next"]) link(relation).href = queryFor(stepBeside(frame, relation));
  document.getElementById("steps").textContent = field.max = scrubber.max = frame.dataset.steps;
  field.value = frame.dataset.first;
  // Within its frame the slider stays put, or its arrow keys could never leave one of several steps.
  if (scrubber.valueAsNumber < frame.dataset.first || scrubber.valueAsNumber > frame.dataset.last) scrubber.value = frame.dataset.first;
  activate();
  history.replaceState(null, "", queryFor(frame.dataset.first));
}

async function go(find, onward) {
  const mine = (wanted = wanted.catch(shown).then(find));
  shown().setAttribute("aria-busy", "true");
  let failure = null;
  const frame = await mine.catch((error) => void (failure = error));
  if (mine !== wanted) return;
  shown().removeAttribute("aria-busy");
  [notice.hidden, notice.textContent] = [!failure, failure?.message];
  if (failure) return;
  show(frame);
  fetchAhead(frame, onward);
}

const follow = (relation) => go((from) => frameAt(stepBeside(from, relation)), ["prev", "last"].includes(relation) ? "prev" : "next");

const stepper = document.querySelector(".stepper");
stepper.addEventListener("click", (event) => {
  const relation = event.target.closest("a")?.rel;
  if (!relation || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow(relation);
});
for (const sign of ["pointerenter", "focusin"]) stepper.addEventListener(sign, () => fetchAhead(shown(), "next"), { once: true });

for (const input of [field, scrubber]) {
  input.addEventListener("change", () => {
    const step = String(input.valueAsNumber);
    if (input.reportValidity()) go(() => frameAt(step), "next");
  });
}
scrubber.addEventListener("input", () => (field.value = scrubber.value));

document.addEventListener("keydown", (event) => {
  const relation = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  if (relation && !event.altKey && !event.metaKey && ![field, scrubber].includes(event.target)) follow(relation);
});
