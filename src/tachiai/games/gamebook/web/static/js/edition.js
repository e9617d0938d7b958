// A fighter with a career fights under one edition, so choosing the fighter sets the form's Edition box.

document.addEventListener("change", ({ target }) => {
  const box = target.dataset.edition && target.form.querySelector("[data-edition-box]");
  if (!box) return;
  box.value = target.dataset.edition;
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
});
