// Element ids, and what the other scripts share. All run in an isolated world, out of the page's reach.
const idOf = new WeakMap();
const elementOf = new Map();

// Numbered in document order on first sight, so the same page always gives the same ids.
function numberElements(root, prefix) {
  for (const element of root.querySelectorAll("*")) {
    if (!idOf.has(element)) {
      const id = prefix + elementOf.size;
      idOf.set(element, id);
      elementOf.set(id, element);
    }
    if (element.shadowRoot) numberElements(element.shadowRoot, prefix);
  }
}

// A form's fields shadow its properties by name, so those are read from the prototypes.
const getter = (type, name) => Object.getOwnPropertyDescriptor(type.prototype, name).get;
const ownChildren = getter(Node, "childNodes");
const ownTag = getter(Element, "localName");
const tagOf = (element) => ownTag.call(element);

function childrenOf(element) {
  if (element.shadowRoot instanceof ShadowRoot) return element.shadowRoot.childNodes;
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : ownChildren.call(element);
}

const squeeze = (text) => text.replace(/[ \t\n\r\f]+/g, " ").trim();

function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  for (let inner; (inner = hit?.shadowRoot?.elementFromPoint(x, y)) && inner !== hit; ) hit = inner;
  return hit;
}

function receivesClicksFrom(element, hit) {
  for (let node = hit; node; node = node.assignedSlot ?? node.parentNode ?? node.host) {
    if (node === element || (node instanceof HTMLLabelElement && node.control === element)) return true;
  }
  return false;
}

// The middle of the first on-screen part of the element that nothing covers.
function exposedPoint(element) {
  for (const box of element.getClientRects()) {
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    const point = [(left + right) / 2, (top + bottom) / 2];
    if (left < right && top < bottom && receivesClicksFrom(element, elementAt(...point))) return point;
  }
  return null;
}

// Where a frame's own coordinates begin.
function frameOrigin(frame) {
  const box = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  return [
    box.left + frame.clientLeft + parseFloat(style.paddingLeft),
    box.top + frame.clientTop + parseFloat(style.paddingTop),
  ];
}
