// The hexes' numbers. They never change, so they are drawn here once and not sent with every update.

const [ACROSS, DOWN] = [30, 34];
const twoDigits = (number) => String(number).padStart(2, "0");

export function numberHexes(map) {
  const layer = map.querySelector(".numbers");
  if (layer.firstChild) return;
  for (let column = 1; column <= layer.dataset.columns; column++) {
    for (let row = 1; row <= layer.dataset.rows; row++) {
      const label = document.createElementNS(map.namespaceURI, "text");
      label.setAttribute("x", column * ACROSS);
      label.setAttribute("y", row * DOWN - (column % 2 ? 0 : DOWN / 2) - 9);
      label.textContent = twoDigits(column) + twoDigits(row);
      layer.append(label);
    }
  }
}
