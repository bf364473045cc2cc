// What a person looking at the screen would see of an element.
const LEAST_OPACITY = 0.05;
const LEAST_SIDE = 4;

const opacityOf = (style) => style.opacity * (/opacity\((.+?)\)/.exec(style.filter)?.[1] ?? 1);

function isTransparent(element, known) {
  const opacity = (node) => {
    if (!node) return 1;
    if (!known.has(node)) {
      known.set(node, (node instanceof Element ? opacityOf(getComputedStyle(node)) : 1) * opacity(parentOf(node)));
    }
    return known.get(node);
  };
  return opacity(element) < LEAST_OPACITY;
}

// Whether a person could see a field by scrolling to it.
function canBeSeen(id) {
  const element = usable(id);
  const box = element.getBoundingClientRect();
  const beyond = document.dir !== "rtl" && (box.right + scrollX < -innerWidth / 2 || box.bottom + scrollY < -innerHeight * 5);
  return !isTransparent(element, new Map()) && Math.min(box.width, box.height) >= 2 && !beyond;
}

// The box to mark for a control, and a point where it is exposed. Null if it cannot be seen.
function markOf(element, opacities) {
  const seen = (shown, transparent = isTransparent(shown, opacities)) => {
    const box = shown.getBoundingClientRect();
    if (transparent || Math.min(box.width, box.height) < LEAST_SIDE || !onScreen(box)) return null;
    const point = exposedPoint(shown);
    return point && { box, point };
  };
  const own = seen(element);
  if (own || !element.matches("select, [type=checkbox], [type=radio], [type=file]")) return own;
  // Pages hide these, and draw their own in a label or right beneath.
  const unseen = seen(element, false);
  const beneath = unseen && element.getRootNode().elementsFromPoint(...unseen.point).find((e) => e !== element);
  const area = (box) => box.width * box.height;
  if (beneath && !isTransparent(beneath, opacities) && area(beneath.getBoundingClientRect()) <= 2 * area(unseen.box)) return unseen;
  return [...(element.labels ?? [])].map((label) => seen(label)).find(Boolean) ?? null;
}
