// Playing the latest turn back. The server draws each phase, and this shows them one after another.

const BEAT_MS = 1300;
const GLIDE_MS = 900;

const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const buttons = () => [...document.querySelectorAll(".reel [data-step]")];
let shown = "";
let timer = null;
let lastStep = null;

function draw() {
  for (const layer of document.querySelectorAll("[data-beat]")) layer.toggleAttribute("hidden", layer.dataset.beat !== shown);
  for (const button of document.querySelectorAll("[data-show]")) button.setAttribute("aria-pressed", button.dataset.show === shown);
  for (const layer of document.querySelectorAll(".map .present")) layer.toggleAttribute("hidden", shown !== "");
}

function glide(counter) {
  const frames = counter.dataset.way.split(" ").map((at) => ({ transform: `translate(${at.replace(",", "px,")}px)` }));
  counter.animate(frames, { duration: GLIDE_MS, easing: "ease-in-out" });
}

function show(beat) {
  clearTimeout(timer);
  shown = beat;
  draw();
  if (!isCalm()) document.querySelectorAll(".beat:not([hidden]) [data-way]").forEach(glide);
}

function playFrom(index) {
  if (index >= buttons().length) return show("");
  show(buttons()[index].dataset.show);
  timer = setTimeout(() => playFrom(index + 1), BEAT_MS);
}

/** After an update: plays the phases that are new, unless the page has only just opened. */
export function keepPlaying() {
  const steps = buttons().map((button) => Number(button.dataset.step));
  const fresh = lastStep === null ? -1 : steps.findIndex((step) => step > lastStep);
  const hasChanged = lastStep !== (steps.at(-1) ?? 0);
  lastStep = steps.at(-1) ?? 0;
  if (fresh >= 0 && !isCalm()) playFrom(fresh);
  else if (hasChanged) show("");
  else draw();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-show]");
  if (button) show(button.dataset.show);
  else if (target.closest("[data-play]")) playFrom(0);
  else if (shown && target.closest(".map, .steering, .planner, .question")) show("");
});
