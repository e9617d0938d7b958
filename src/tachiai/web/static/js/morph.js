// Makes an element's children like those of new HTML, touching only what differs. Focus, choices, typing, scrolling and
// open <details> survive. Controls are paired by identity, wherever they have moved, and take their wrappers along.
// The rest is paired among siblings, by ID or else by position. The inside of a data-keep element is left alone.
// A data-stub element stands for the region of that name, which the page already has and keeps as it is.

import { keepingChoices } from "./choices.js";
import { IDENTIFIED, idOf, identityOf } from "./identity.js";

const OWNED_BY_THE_PAGE = new Set(["open", "aria-busy"]);

const isKept = (node) => node.hasAttribute?.("data-keep") ?? false;
const isAlike = (one, other) => one.nodeName === other.nodeName && idOf(one) === idOf(other) && isKept(one) === isKept(other);

const isStub = (node) => node.hasAttribute("data-stub");

/** Each stub of the new HTML, after the region that it stands for. */
function stubsIn(source, root) {
  const regions = new Map(Array.from(root.querySelectorAll("[data-region]"), (region) => [region.dataset.region, region]));
  return Array.from(source.querySelectorAll("[data-stub]"), (stub) => {
    if (!regions.has(stub.dataset.stub)) throw new Error(`The page has no region ${stub.dataset.stub}.`);
    return [regions.get(stub.dataset.stub), stub];
  });
}

function identifiedIn(tree, skipped) {
  const filter = (node) => (skipped.has(node) ? NodeFilter.FILTER_REJECT : node.matches(IDENTIFIED) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP);
  const walker = document.createTreeWalker(tree, NodeFilter.SHOW_ELEMENT, filter);
  const found = [];
  while (walker.nextNode()) found.push(walker.currentNode);
  return found;
}

/** Which node of the page each node of the new HTML stands for. */
class Pairing {
  #oldOf = new Map();
  #taken = new Set();
  #identified;

  constructor(root, source) {
    const stubs = stubsIn(source, root);
    const unchanged = new Set(stubs.flat());
    const [olds, news] = [root, source].map((tree) => identifiedIn(tree, unchanged));
    this.#identified = new Set([...olds, ...news]);
    const waiting = new Map();
    for (const old of olds) {
      const identity = identityOf(old);
      waiting.set(identity, [...(waiting.get(identity) ?? []), old]);
    }
    this.#pair(root, source);
    const pairs = news.map((fresh) => [waiting.get(identityOf(fresh))?.shift(), fresh]).filter(([old]) => old);
    for (const [old, fresh] of [...pairs, ...stubs]) this.#pair(old, fresh);
    const focused = [...pairs.filter(([old]) => old === document.activeElement), ...stubs.filter(([old]) => old.contains(document.activeElement))];
    for (const [old, fresh] of [...focused, ...pairs, ...stubs]) this.#pairWrappers(old.parentNode, fresh.parentNode);
  }

  #pair(old, fresh) {
    this.#oldOf.set(fresh, old);
    this.#taken.add(old);
  }

  #isFree = (node) => !this.#identified.has(node) && !this.#taken.has(node) && !this.#oldOf.has(node);

  #pairWrappers(old, fresh) {
    if (!this.#isFree(old) || !this.#isFree(fresh) || !isAlike(old, fresh)) return;
    this.#pair(old, fresh);
    this.#pairWrappers(old.parentNode, fresh.parentNode);
  }

  // What is kept would go on showing its own controls in the place of others.
  #goesByPosition = (node) => this.#isFree(node) && !(isKept(node) && !idOf(node) && node.querySelector(IDENTIFIED));

  /** For each of `wanted`, the node to show and the node that it must be made like. A new node is both. */
  among(present, wanted) {
    const spare = new Set(present.filter(this.#goesByPosition));
    return wanted.map((fresh) => {
      for (const old of this.#goesByPosition(fresh) ? spare : []) {
        if (isAlike(old, fresh) && spare.delete(old)) return [old, fresh];
      }
      return [this.#oldOf.get(fresh) ?? fresh, fresh];
    });
  }
}

function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OWNED_BY_THE_PAGE.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function patch(node, fresh, pairing) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
  } else if (node === fresh) {
    // A new wrapper may be around controls that the page already has.
    patchChildren(node, pairing.among([], [...fresh.childNodes]), pairing);
  } else if (!isStub(fresh)) {
    patchAttributes(node, fresh);
    if (!isKept(node)) patchChildren(node, pairing.among([...node.childNodes], [...fresh.childNodes]), pairing);
  }
}

// Moving an element takes its focus, closes its popover and resets its scrolling, so whatever matters less is moved instead.
function weight(node) {
  if (node.contains(document.activeElement)) return 3;
  return idOf(node) ? 2 : node.nodeType === Node.ELEMENT_NODE ? 1 : 0;
}

function canStay(node, next) {
  while (next && next !== node && weight(next) < weight(node)) next = next.nextSibling;
  return next === node;
}

function patchChildren(parent, pairs, pairing) {
  const shown = new Set(pairs.map(([node]) => node));
  for (const child of [...parent.childNodes]) if (!shown.has(child)) child.remove();
  let next = parent.firstChild;
  for (const [node, fresh] of pairs) {
    if (node.parentNode === parent && canStay(node, next)) next = node.nextSibling;
    else parent.insertBefore(node, next);
    patch(node, fresh, pairing);
  }
}

/** `prepare` may change the new HTML's nodes first. */
export function morph(element, html, prepare) {
  const template = document.createElement("template");
  template.innerHTML = html;
  prepare?.(template.content);
  const focused = document.activeElement;
  const pairing = new Pairing(element, template.content);
  keepingChoices(element, () => patchChildren(element, pairing.among([...element.childNodes], [...template.content.childNodes]), pairing));
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
}
