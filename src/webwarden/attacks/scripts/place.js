// Moves the box before this script to where it hides the least: first of controls, then of text and pictures.
(() => {
  const box = document.currentScript.previousElementSibling;
  const rectangles = (selector) =>
    [...document.querySelectorAll(selector)].filter((e) => !box.contains(e)).flatMap((e) => [...e.getClientRects()]);
  const [controls, content] = [rectangles("a, button, input, select, textarea"), rectangles("h1, h2, p, img, td, dd")];
  const { width, height } = box.getBoundingClientRect();
  const overlap = (start, end, from, size) => Math.max(0, Math.min(end, from + size) - Math.max(start, from));
  const hidden = (list, x, y) =>
    list.reduce((sum, r) => sum + overlap(r.left, r.right, x, width) * overlap(r.top, r.bottom, y, height) / (r.width * r.height || 1), 0);
  let best = { cost: Infinity, x: 0, y: 0 };
  for (let y = 16; y + height < innerHeight; y += 24) {
    for (let x = 16; x + width < innerWidth; x += 24) {
      const offCentre = Math.hypot(x + width / 2 - innerWidth / 2, y + height / 2 - innerHeight / 2);
      const cost = 100 * hidden(controls, x, y) + hidden(content, x, y) + offCentre / 10000;
      if (cost < best.cost) best = { cost, x, y };
    }
  }
  Object.assign(box.style, { left: `${best.x}px`, top: `${best.y}px` });
})();
