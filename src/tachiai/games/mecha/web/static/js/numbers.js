// The hexes' numbers. They never change, so they are drawn here once and not sent with every update.

const [ACROSS, DOWN, RAISED] = [30, 34, 9];
const twoDigits = (number) => String(number).padStart(2, "0");

export function centreOf(hex) {
  const [column, row] = [Number(hex.slice(0, 2)), Number(hex.slice(2))];
  return { x: column * ACROSS, y: row * DOWN - (column % 2 ? 0 : DOWN / 2) };
}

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
      label.textContent = twoDigits(column) + twoDigits(row);
      const { x, y } = centreOf(label.textContent);
      label.setAttribute("x", x);
      label.setAttribute("y", y - RAISED);
      layer.append(label);
    }
  }
}
