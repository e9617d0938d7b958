// The hexes' numbers. They never change, so they are drawn here once and not sent with every update.

const [ACROSS, DOWN, RAISED] = [30, 34, 9];
const twoDigits = (number) => String(number).padStart(2, "0");

/** The number of the hex that a click landed in. */
export function hexUnder(map, { clientX, clientY }) {
  const at = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
  const distance = (label) => Math.hypot(label.getAttribute("x") - at.x, Number(label.getAttribute("y")) + RAISED - at.y);
  return [...map.querySelector(".numbers").children].reduce((one, other) => (distance(other) < distance(one) ? other : one)).textContent;
}

export function numberHexes(map) {
  const layer = map.querySelector(".numbers");
  if (layer.firstChild) return;
  for (let column = 1; column <= layer.dataset.columns; column++) {
    for (let row = 1; row <= layer.dataset.rows; row++) {
      const label = document.createElementNS(map.namespaceURI, "text");
      label.setAttribute("x", column * ACROSS);
      label.setAttribute("y", row * DOWN - (column % 2 ? 0 : DOWN / 2) - RAISED);
      label.textContent = twoDigits(column) + twoDigits(row);
      layer.append(label);
    }
  }
}
