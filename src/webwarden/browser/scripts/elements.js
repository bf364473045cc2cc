// Element ids, and what the other scripts share. All run in an isolated world, out of the page's reach.
const idOf = new WeakMap();
const elementOf = new Map();

// Nodes that DevTools has pointed out, and the closed shadow roots that they lead to.
const devToolsIdOf = new WeakMap();
const knownNodes = new Set();
const closedRoots = new WeakMap();

function unknownNodes(ids) {
  return ids.filter((id) => !knownNodes.has(id));
}

function learnNodes(ids, ...nodes) {
  nodes.forEach((node, index) => {
    if (!node) return;
    knownNodes.add(ids[index]);
    devToolsIdOf.set(node, ids[index]);
    for (let root = node.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
      if (shadowOf(root.host)) continue;
      closedRoots.set(root.host, root);
      drawListsInPage(root);
    }
  });
}

const shadowOf = (element) => (element.shadowRoot instanceof ShadowRoot ? element.shadowRoot : closedRoots.get(element));

// Numbered in document order on first sight, so the same page always gives the same ids.
function numberElements(root, prefix) {
  for (const element of root.querySelectorAll("*")) {
    if (!idOf.has(element)) {
      const id = prefix + elementOf.size;
      idOf.set(element, id);
      elementOf.set(id, element);
    }
    if (shadowOf(element)) numberElements(shadowOf(element), prefix);
  }
}

// A form's fields shadow its properties by name, so those are read from the prototypes.
const getter = (type, name) => Object.getOwnPropertyDescriptor(type.prototype, name).get;
const ownChildren = getter(Node, "childNodes");
const ownTag = getter(Element, "localName");
const ownParent = getter(Node, "parentNode");
const tagOf = (element) => ownTag.call(element);

function childrenOf(element) {
  if (shadowOf(element)) return shadowOf(element).childNodes;
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : ownChildren.call(element);
}

function parentOf(node) {
  if (node instanceof ShadowRoot) return node.host;
  const parent = ownParent.call(node);
  const slots = parent && shadowOf(parent)?.querySelectorAll("slot");
  return (slots && [...slots].find((slot) => slot.assignedNodes().includes(node))) ?? parent;
}

const squeeze = (text) => text.replace(/[ \t\n\r\f]+/g, " ").trim();

function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  for (let inner; hit && (inner = shadowOf(hit)?.elementFromPoint(x, y)) && inner !== hit; ) hit = inner;
  return hit;
}

function receivesClicksFrom(element, hit) {
  for (let node = hit; node; node = parentOf(node)) {
    if (node === element || (node instanceof HTMLLabelElement && node.control === element)) return true;
  }
  // Text that is slotted into a component counts as its host's.
  return hit !== null && hit === element.getRootNode().host && element.querySelector("slot") !== null;
}

const onScreen = (box) =>
  box.width > 0 && box.height > 0 && box.bottom > 0 && box.right > 0 && box.top < innerHeight && box.left < innerWidth;

const middleOnScreen = (box) => [
  (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2,
  (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2,
];

// The middle of the first on-screen part of the element that nothing covers.
function exposedPoint(element) {
  const points = [...element.getClientRects()].filter(onScreen).map(middleOnScreen);
  return points.find((point) => receivesClicksFrom(element, elementAt(...point))) ?? null;
}

// A frame's own points as its parent has them. Null for each that is covered or out of view.
function pointsThrough(id, points) {
  const frame = elementById(id);
  const [box, style] = [frame.getBoundingClientRect(), getComputedStyle(frame)];
  const scale = box.width / frame.offsetWidth || 1;
  const [left, top] = [frame.clientLeft + parseFloat(style.paddingLeft), frame.clientTop + parseFloat(style.paddingTop)];
  return points
    .map(([x, y]) => [box.left + (left + x) * scale, box.top + (top + y) * scale])
    .map((point) => (elementAt(...point) === frame ? point : null));
}
