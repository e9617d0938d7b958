// Answering a question on the map: a shape with data-picks stands for the radio button of that ID.

const radioOf = (shape) => document.getElementById(shape.dataset.picks);

export function markPicks() {
  for (const shape of document.querySelectorAll("[data-picks]")) shape.classList.toggle("picked", Boolean(radioOf(shape)?.checked));
}

document.addEventListener("change", markPicks);
document.addEventListener("click", ({ target }) => {
  const radio = target.dataset.picks && radioOf(target);
  radio?.closest?.("details")?.setAttribute("open", "");
  radio?.click?.();
});
