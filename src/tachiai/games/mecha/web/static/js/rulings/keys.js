// Going through the master's sheet by keyboard. Enter in a row never applies the sheet: it leads to the next row, and
// from the last to the button.

let lastRow = null;

function enterRow(row) {
  row.querySelector(".entries :is(input:not([type=radio]), :checked:not(option), select)")?.focus({ preventScroll: true });
  document.activeElement.select?.();
  row.scrollIntoView({ block: "nearest" });
}

function leaveRow(row, step) {
  const rows = [...row.form.querySelectorAll(".ruling")];
  const next = rows[rows.indexOf(row) + step];
  if (next) enterRow(next);
  else if (step > 0) row.form.querySelector("[data-apply]").focus();
}

function enterNextMarked(form) {
  const marked = [...form.querySelectorAll(".ruling:has(.mark)")];
  const isLater = (row) => lastRow?.isConnected && lastRow.compareDocumentPosition(row) & Node.DOCUMENT_POSITION_FOLLOWING;
  enterRow(marked.find(isLater) ?? marked[0]);
}

document.addEventListener("focusin", ({ target }) => (lastRow = target.closest(".ruling") ?? lastRow));
document.addEventListener("answered", ({ target }) => target.matches(".rulings") && (lastRow = null));
document.addEventListener("click", ({ target }) => target.matches("[data-next-marked]") && enterNextMarked(target.form));
document.addEventListener("keydown", (event) => {
  const form = event.target.closest?.(".rulings");
  // Safari ends a composition before it reports the Enter that confirmed it, but still gives the code 229.
  if (!form || event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  const rework = form.querySelector("[data-rework]");
  const row = event.target.matches("input, select") && event.target.closest(".ruling");
  if (event.repeat && event.target.matches("button")) event.preventDefault();
  else if (rework && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    form.requestSubmit(rework);
  } else if (row) {
    event.preventDefault();
    leaveRow(row, event.shiftKey ? -1 : 1);
  }
});
