// Each side's total cost, in a form that picks machines. It is shown once any of them has a cost.

/** The cost of the machine that a marker stands for: as it is picked in the form, or else as the terms have it. */
function costOf(marker) {
  const select = marker.closest("form").elements.namedItem(marker.dataset.pickedIn);
  const option = select?.selectedOptions[0];
  if (!option) return marker.dataset.cost;
  if (!option.hasAttribute("data-from-file")) return option.dataset.cost;
  const file = select.closest(".pick").querySelector("[data-content]").value;
  return String((file && JSON.parse(file).cost) ?? "");
}

function addUpCosts() {
  for (const totals of document.querySelectorAll("[data-costs]")) {
    totals.hidden = true;
    for (const side of totals.querySelectorAll("[data-side]")) {
      const costs = [...side.querySelectorAll("[data-picked-in]")].map(costOf);
      side.querySelector("output").value = costs.reduce((sum, cost) => sum + Number(cost), 0);
      side.querySelector("[data-incomplete]").hidden = costs.every(Boolean);
      if (costs.some(Boolean)) totals.hidden = false;
    }
  }
}

for (const event of ["input", "change", "activated"]) document.addEventListener(event, addUpCosts);
addUpCosts();
