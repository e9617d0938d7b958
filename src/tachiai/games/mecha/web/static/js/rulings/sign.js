// A phone's number pad may have no minus, so a target number has a button for its sign.

const MINUS = /^\s*[-−－ー]/;

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".ruling .sign")) return;
  const box = target.previousElementSibling.control;
  box.value = MINUS.test(box.value) ? box.value.replace(MINUS, "") : `-${box.value.trim()}`;
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
