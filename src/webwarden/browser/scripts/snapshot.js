// One pass over a frame, for all the observations that are wanted.
const DROPPED_TAGS = new Set(["base", "br", "link", "meta", "noscript", "script", "style", "template"]);
const VOID_TAGS = new Set(["area", "col", "embed", "hr", "img", "input", "source", "track", "wbr"]);
const KEPT_ATTRIBUTES =
  /^(action|alt|aria-.*|contenteditable|disabled|for|hidden|href|id|method|name|open|placeholder|required|role|title|type)$/;

const escapeHtml = (text) => text.replace(/[&<>"]/g, (c) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot" }[c]};`);

// Without scripts, styles or wrappers that say nothing. Hidden elements stay, as in the page's source.
function prunedHtml(node, depth, lines) {
  const indent = " ".repeat(depth);
  if (node instanceof Text && squeeze(node.data)) lines.push(indent + escapeHtml(squeeze(node.data)));
  if (!(node instanceof Element) || DROPPED_TAGS.has(tagOf(node))) return lines;
  const tag = tagOf(node);
  const attributes = node.getAttributeNames().filter((name) => KEPT_ATTRIBUTES.test(name))
    .map((name) => ` ${name}="${escapeHtml(squeeze(node.getAttribute(name)))}"`);
  if (valueOf(node, tag)) attributes.push(` value="${escapeHtml(squeeze(valueOf(node, tag)))}"`);
  if (node.checked === true || node.selected === true) attributes.push(tag === "option" ? " selected" : " checked");
  const children = tag === "svg" || tag === "textarea" ? [] : [...childrenOf(node)];
  const hasText = children.some((child) => child instanceof Text && squeeze(child.data));
  const bare = (tag === "div" || tag === "span") && !attributes.length && !hasText;
  if (!bare) lines.push(`${indent}<${tag} bid="${idOf.get(node)}"${attributes.join("")}>`);
  for (const child of children) prunedHtml(child, bare ? depth : depth + 1, lines);
  if (!bare && !VOID_TAGS.has(tag)) lines.push(`${indent}</${tag}>`);
  return lines;
}

function textBox(text) {
  const range = new Range();
  range.selectNode(text);
  return range.getBoundingClientRect();
}

// A page that is not being drawn has no frames.
function nextFrame(patience) {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, patience);
  });
}

// The result is JSON text, which crosses to Python much faster than an object does.
function snapshot(prefix, wanted, listening) {
  numberElements(document, prefix);
  const focused = document.activeElement === document.body && !prefix ? ", focused" : "";
  const tree = [`RootWebArea ${quoted(squeeze(document.title))}${focused}, url=${quoted(location.href)}`];
  // Each of `shown` is its line of text, a point on it, and its mark if it is a control.
  const [nodes, shown, frames, opacities] = [[], [], [], new Map()];

  walkTree((node) => {
    const { element, role, name } = node;
    if (wanted.tree) nodes.push(node);
    if (FRAME_TAGS.has(node.tag)) {
      const visible = onScreen(element.getBoundingClientRect()) && !isTransparent(element, opacities);
      frames.push((node.frame = { id: idOf.get(element), line: 1, depth: 1, visible }));
    }
    if (wanted.marks && node.interactive) {
      const { box, point } = markOf(element, opacities) ?? {};
      if (!box) return;
      const line = `[${idOf.get(element)}] [${node.tag.toUpperCase()}] [${name || squeeze(element.textContent)}]`;
      shown.push([line, point, [idOf.get(element), box.left, box.top, box.width, box.height]]);
    } else if (wanted.marksText && name) {
      const box = element?.getBoundingClientRect() ?? textBox(node.text);
      if (!onScreen(box) || isTransparent(element ?? node.text, opacities)) return;
      shown.push([`[] [${role === "image" ? "IMG" : "StaticText"}] [${squeeze(name)}]`, middleOnScreen(box), null]);
    }
  }, { thorough: wanted.thorough, listening: new Set(listening) });
  writeTree(nodes, tree);
  const html = wanted.html && document.documentElement ? prunedHtml(document.documentElement, 0, []) : [];
  const { title } = document;
  return JSON.stringify({ url: location.href, title, tree, onScreen: shown, html, frames }, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value);
}
