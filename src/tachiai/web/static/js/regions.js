// What the server draws only when it is wanted: the inside of a data-lazy drawer, once that is open, and one more page
// of older lines at each press of a data-more button.

// The server's own limit.
const MOST_TIMES = 200;

/** How many times this page has asked for each name. */
export const opened = {};
const drawers = new Set();

const sayChanged = () => document.dispatchEvent(new Event("opened"));

export function ask(name) {
  opened[name] = Math.min((opened[name] ?? 0) + 1, MOST_TIMES);
  sayChanged();
}

export function forget(name) {
  if (!opened[name]) return;
  delete opened[name];
  sayChanged();
}

// A drawer that is closed again is still drawn, since it may hold what someone has half filled in.
function askForOpenDrawers() {
  // The server takes only so many names, and play brings ever new drawers. It hears of this with the next check.
  for (const id of drawers) if (!document.getElementById(id) && drawers.delete(id)) delete opened[id];
  // After a reload, a choice that its form misses may be in a drawer that has yet to be sent.
  for (const { id } of document.querySelectorAll("[data-lazy]:is([open], :popover-open, form:has(.gone) *)")) {
    drawers.add(id);
    if (!opened[id]) ask(id);
  }
}

document.addEventListener("toggle", askForOpenDrawers, true);
document.addEventListener("activated", askForOpenDrawers);
document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-more]")?.dataset.more;
  if (name) ask(name);
});
