// Makes an element's children like those of new HTML, touching only what differs. Focus, typing, scrolling and open
// <details> survive. Elements are paired by ID, or else by position; the inside of a data-keep element is left alone.

const OWNED_BY_THE_PAGE = new Set(["open", "aria-busy"]);

// A form's `id` property would be its field of that name.
const idOf = (node) => node.getAttribute?.("id") ?? null;
const isKept = (node) => node.hasAttribute?.("data-keep") ?? false;
const isAlike = (one, other) => one.nodeName === other.nodeName && idOf(one) === idOf(other) && isKept(one) === isKept(other);

function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OWNED_BY_THE_PAGE.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function patch(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  patchAttributes(old, fresh);
  if (!isKept(old)) patchChildren(old, fresh);
}

// Moving an element closes its popover and resets its scrolling, so whatever matters less is moved instead.
const weight = (node) => (idOf(node) ? 2 : node.nodeType === Node.ELEMENT_NODE ? 1 : 0);

function canStay(old, next) {
  while (next && next !== old && weight(next) < weight(old)) next = next.nextSibling;
  return next === old;
}

function patchChildren(parent, source) {
  const wanted = [...source.childNodes];
  const spare = new Set(parent.childNodes);
  const pairs = wanted.map((fresh) => {
    for (const old of spare) {
      if (isAlike(old, fresh) && spare.delete(old)) return [old, fresh];
    }
    return [null, fresh];
  });
  for (const old of spare) old.remove();
  let next = parent.firstChild;
  for (const [old, fresh] of pairs) {
    if (old) patch(old, fresh);
    if (old && (canStay(old, next) || old.contains(document.activeElement))) next = old.nextSibling;
    else parent.insertBefore(old ?? fresh, next);
  }
}

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
}
