// Panning and zooming the map, by mouse, touch and keyboard. It follows the action until the player moves it.

const NARROWEST = 120;
const WIDEST = 4000;
const DRAG_FROM_PX = 6;
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const chosen = new WeakMap();
const fingers = new Map();
let hasDragged = false;

const turnOf = (map) => map.closest(".battle").dataset.turn;
const boxOf = (map) => map.getAttribute("viewBox").split(" ").map(Number);
const mapOf = (element) => element.closest?.(".viewport")?.querySelector(".map");
const placeOf = (map, x, y) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM().inverse());

function show(map, box) {
  chosen.set(map, { box, turn: turnOf(map) });
  map.setAttribute("viewBox", box.join(" "));
}

function pan(map, across, down) {
  const [x, y, width, height] = boxOf(map);
  const scale = map.getScreenCTM().a;
  show(map, [x + across / scale, y + down / scale, width, height]);
}

function zoom(map, factor, about) {
  const [x, y, width, height] = boxOf(map);
  const by = Math.min(Math.max(factor, NARROWEST / width), WIDEST / width);
  const fixed = about ?? { x: x + width / 2, y: y + height / 2 };
  show(map, [fixed.x - (fixed.x - x) * by, fixed.y - (fixed.y - y) * by, width * by, height * by]);
}

/** The player's own frame lasts for the turn, whether or not an update has put the server's back. */
export function keepCamera(map) {
  const own = chosen.get(map);
  if (own?.turn === turnOf(map)) show(map, own.box);
  else map.setAttribute("viewBox", map.dataset.frame);
}

function drag(event) {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  const { map, x, y } = finger;
  const { clientX, clientY } = event;
  if (!hasDragged && Math.hypot(clientX - x, clientY - y) < DRAG_FROM_PX) return;
  hasDragged = true;
  const other = [...fingers.values()].find((each) => each !== finger);
  if (other) {
    const [before, after] = [Math.hypot(x - other.x, y - other.y), Math.hypot(clientX - other.x, clientY - other.y)];
    if (before && after) zoom(map, before / after, placeOf(map, other.x, other.y));
  }
  pan(map, (x - clientX) / fingers.size, (y - clientY) / fingers.size);
  Object.assign(finger, { x: clientX, y: clientY });
}

function press(event) {
  const map = event.target.closest(".map");
  if (!fingers.size) hasDragged = false;
  if (map && event.button === 0) fingers.set(event.pointerId, { map, x: event.clientX, y: event.clientY });
}

function click(event) {
  const [map, button] = [mapOf(event.target), event.target.closest(".camera button")];
  if (!map) return;
  if (button?.dataset.zoom) zoom(map, Number(button.dataset.zoom));
  else if (button) show(map, (button.dataset.reframe || map.dataset.frame).split(" ").map(Number));
  else if (hasDragged) event.stopPropagation();
}

function wheel(event) {
  const map = event.target.closest(".map");
  if (!map) return;
  event.preventDefault();
  zoom(map, event.deltaY > 0 ? 1.12 : 1 / 1.12, placeOf(map, event.clientX, event.clientY));
}

function key(event) {
  const map = event.target.closest(".map");
  const [step, factor] = [KEYS[event.key], { "+": 0.8, "=": 0.8, "-": 1.25 }[event.key]];
  if (!map || event.ctrlKey || event.metaKey || event.altKey || !(step || factor)) return;
  event.preventDefault();
  event.stopPropagation();
  if (step) pan(map, step[0] * 40, step[1] * 40);
  else zoom(map, factor);
}

document.addEventListener("pointerdown", press);
document.addEventListener("pointermove", drag);
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, (event) => fingers.delete(event.pointerId));
document.addEventListener("click", click, true);
document.addEventListener("keydown", key, true);
document.querySelector("main").addEventListener("wheel", wheel, { passive: false });
