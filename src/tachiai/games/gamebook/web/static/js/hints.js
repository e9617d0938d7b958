// In a fight of several, a move's hints are shown for the opponents who are aimed at.

function showHints() {
  const spared = new Set([...document.querySelectorAll(".sheet .targets input:not(:checked)")].map((box) => box.value));
  for (const hint of document.querySelectorAll(".sheet .hint")) hint.hidden = spared.has(hint.dataset.about);
}

for (const type of ["activated", "change"]) document.addEventListener(type, showHints);
showHints();
