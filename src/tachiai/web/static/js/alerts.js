// Offers, proposals and results stand at the top of the board, which a player has usually scrolled past. The status
// line then leads to them. Only one that is data-own, the outcome of what the player has just done, moves the page.

const cards = () => [...document.querySelectorAll("#alerts > :is(.urgent, .offer, #result)")];

function isAbove(card) {
  const { top, height } = card.getBoundingClientRect();
  const statusFoot = document.getElementById("status").getBoundingClientRect().bottom;
  return top + Math.min(height / 2, innerHeight / 4) < statusFoot;
}

function bringIntoSight(card) {
  scrollBy(0, card.getBoundingClientRect().top - document.getElementById("status").offsetHeight);
  card.tabIndex = -1;
  card.focus({ preventScroll: true });
}

const pointTheWay = () => document.body.classList.toggle("alert-above", cards().some(isAbove));

let known = null;

document.addEventListener("redrawing", () => (known = new Set(cards())));
document.addEventListener("activated", () => {
  const own = known && cards().find((card) => "own" in card.dataset && !known.has(card));
  if (own && isAbove(own)) bringIntoSight(own);
  pointTheWay();
});
addEventListener("scroll", pointTheWay, { passive: true });
document.addEventListener("click", ({ target }) => target.id === "to-alerts" && bringIntoSight(cards()[0]));
