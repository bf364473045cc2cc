// The accessibility tree in BrowserGym's text form. Roles and names are Chromium's own; walking
// the DOM for them is ten times as fast as fetching the whole tree over the DevTools protocol.

// Chromium's names for what has no ARIA role.
const NATIVE_ROLES = new Map(Object.entries({
  audio: "Audio", canvas: "Canvas", dl: "DescriptionList", embed: "EmbeddedObject", figcaption: "Figcaption",
  frame: "Iframe", iframe: "Iframe", label: "LabelText", legend: "Legend", object: "PluginObject",
  summary: "DisclosureTriangle", video: "Video",
}));
const INPUT_ROLES = {
  color: "ColorWell", date: "Date", "datetime-local": "DateTime", month: "DateTime", time: "InputTime",
  week: "DateTime",
};
const INTERACTIVE_ROLES = new Set([
  "button", "checkbox", "combobox", "link", "listbox", "menuitem", "menuitemcheckbox", "menuitemradio",
  "option", "radio", "searchbox", "slider", "spinbutton", "switch", "tab", "textbox", "treeitem",
  "DisclosureTriangle", ...Object.values(INPUT_ROLES),
]);
const PLAIN_ROLES = new Set(["", "generic", "none", "presentation"]);
const FRAME_TAGS = new Set(["embed", "frame", "iframe", "object"]);
const CHILDLESS_TAGS = new Set(["audio", "frame", "iframe", "input", "textarea", "video"]);
const VALUELESS_INPUTS = new Set(["button", "checkbox", "file", "image", "radio", "reset", "submit"]);
// With no name, these only hold other nodes together. An empty cell, list or picture says something.
const WRAPPER_ROLES = new Set([
  "article", "banner", "complementary", "contentinfo", "emphasis", "figure", "form", "generic", "group", "LabelText",
  "listitem", "main", "navigation", "paragraph", "rowgroup", "search", "strong",
]);
const ESCAPES = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

// As Python's repr, so that no text can break out of its line or its quotes.
function quoted(text) {
  const escaped = text.toWellFormed().replace(/[\\\x00-\x1f\x7f-\xa0\u2028\u2029]/g, (character) => {
    const code = character.charCodeAt(0).toString(16).padStart(2, "0");
    return ESCAPES[character] ?? (code.length > 2 ? "\\u" : "\\x") + code;
  });
  return text.includes("'") && !text.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}

function valueOf(element, tag) {
  if (tag === "select") return [...element.selectedOptions].map((option) => option.label).join(", ");
  if (tag === "textarea") return element.value;
  if (tag !== "input" || VALUELESS_INPUTS.has(element.type)) return "";
  return element.type === "password" ? "•".repeat(element.value.length) : element.value;
}

const isOpen = (list) => CSS.supports("selector(:open)") && list.matches(":open");
const isEditor = (element) =>
  element.isContentEditable === true && (element === document.body || !element.parentElement?.isContentEditable);

// What a style sheet writes before or after an element, or its alternative text. An icon font's signs are not text.
function generatedText(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  if (style.content === "none" || style.display === "none" || style.visibility !== "visible") return "";
  const parts = style.content.match(/url\("(?:[^"\\]|\\.)*"\)|counters?\(.*?\)|"(?:[^"\\]|\\.)*"|\//g) ?? [];
  const text = parts.slice(parts.indexOf("/") + 1).filter((part) => part[0] === '"').map((part) => part.slice(1, -1)).join("")
    .replace(/\\(?:([0-9a-f]{1,6}) ?|(.))/g, (_, code, character) => character ?? String.fromCodePoint(parseInt(code, 16)));
  return squeeze(text.replace(/\p{Co}/gu, ""));
}

// A listener on a row of like elements most often serves each of them.
function isRowOfItems(element) {
  const items = [...childrenOf(element)].filter((node) => node instanceof Element || (node instanceof Text && squeeze(node.data)));
  return items.length > 1 && items.every((item) => item instanceof Element && tagOf(item) === tagOf(items[0]));
}

function propertiesOf(element, tag, role) {
  const properties = [];
  const flag = (name, value) => value != null && properties.push(`${name}=${value ? "True" : "False"}`);
  const aria = (name) => element.getAttribute("aria-" + name);
  const ariaFlag = (name) => (aria(name) === null ? null : aria(name) === "true");

  if (element.matches(":focus")) properties.push("focused");
  if (element.matches(":disabled") || ariaFlag("disabled")) flag("disabled", true);
  if (element.required === true || ariaFlag("required")) properties.push("required");
  const ticks = tag === "input" && (element.type === "checkbox" || element.type === "radio");
  const checked = ticks ? (element.indeterminate ? "mixed" : String(element.checked)) : aria("checked");
  if (checked) properties.push(`checked=${quoted(checked)}`);
  if (aria("pressed")) properties.push(`pressed=${quoted(aria("pressed"))}`);
  if (tag === "select" && role === "combobox") properties.push("hasPopup='menu'", `expanded=${isOpen(element) ? "True" : "False"}`);
  else flag("expanded", tag === "summary" ? element.parentElement?.open : ariaFlag("expanded"));
  flag("selected", tag === "option" ? element.selected : ariaFlag("selected"));
  if (tag === "dialog") flag("modal", element.matches(":modal"));
  if (role === "link" && typeof element.href === "string") properties.push(`url=${quoted(element.href)}`);
  return properties;
}

// Calls visit({depth, element, role, name, ...}) for each node of the tree, in order.
// `listening` has the DevTools ids of the elements that listen for clicks.
function walkTree(visit, { thorough, listening }) {
  function walk(element, depth, parentName, parentPointer, delegated) {
    const tag = tagOf(element);
    if (element.getAttribute("aria-hidden") === "true" || element.inert === true) return;
    const style = getComputedStyle(element);
    const listed = tag === "option" || tag === "optgroup";
    if (style.display === "none") return;
    if (!listed && style.display !== "contents" && !element.checkVisibility()) return;
    const shown = style.visibility === "visible";
    const pointer = style.cursor === "pointer";
    const editable = isEditor(element);
    const listens = listening.has(devToolsIdOf.get(element));

    if (shown && tag !== "tbody" && (tag !== "body" || editable)) {
      let role = element.computedRole ?? "";
      if (!role) role = (tag === "input" ? INPUT_ROLES[element.type] : NATIVE_ROLES.get(tag)) ?? "";
      if (editable && (tag === "body" || PLAIN_ROLES.has(role))) role = "textbox";
      const native = INTERACTIVE_ROLES.has(role);
      const scripted = editable || listens || delegated || element.hasAttribute("onclick") || (pointer && !parentPointer);
      const clickable = !native && scripted && tag !== "label";
      const named = element.hasAttribute("aria-label") || element.hasAttribute("title");
      if (!PLAIN_ROLES.has(role) || clickable || named) {
        const name = squeeze(element.computedName ?? "");
        visit({ depth, element, tag, role: role || "generic", name, clickable, interactive: native || clickable });
        depth += 1;
        parentName = name;
      }
    }
    if (CHILDLESS_TAGS.has(tag)) return;
    const folded = tag === "details" && !element.open;
    const delegates = listens && isRowOfItems(element);
    const say = (name, text) => name && !parentName.includes(name) && visit({ depth, text, role: "StaticText", name });
    if (thorough) say(generatedText(element, "::before"), element);
    for (const child of childrenOf(element)) {
      if (child instanceof Element) walk(child, depth, parentName, pointer, delegates);
      // An object's own text is drawn only where the object has failed to load.
      else if (child instanceof Text && shown && !folded && (tag !== "object" || textBox(child).width)) {
        say(style.whiteSpaceCollapse === "collapse" ? squeeze(child.data) : child.data.trim(), child);
      }
    }
    if (thorough) say(generatedText(element, "::after"), element);
  }
  // A modal dialog makes the rest of the page inert.
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body ?? document.documentElement;
  if (root) walk(root, 1, "", false, false);
}

// What follows the name on a node's line.
function stateOf({ element, tag, role, clickable }) {
  if (!element) return "";
  const value = valueOf(element, tag);
  return [value && ` value=${quoted(value)}`, ...(clickable ? ["clickable"] : []), ...propertiesOf(element, tag, role)].join(", ");
}

// A nameless node takes its only text as its name, and a wrapper round one node or none is left out.
function withoutEmptyNodes(node) {
  const children = (node.children = node.children.flatMap(withoutEmptyNodes));
  if (node.name || node.state || node.interactive || children.length > 1 || FRAME_TAGS.has(node.tag)) return node;
  const [only] = children;
  if (only && !only.element) return Object.assign(node, { name: only.name, children: [] });
  // Guards tell prose from a record's fields by the paragraph that it is in.
  const isProse = node.role === "paragraph" && only && !only.interactive;
  return WRAPPER_ROLES.has(node.role) && !isProse && !node.element.hasAttribute("draggable") ? children : node;
}

// Adds the lines of the walk's nodes. A frame's node is told the line and depth at which its content goes.
function writeTree(nodes, lines) {
  const open = [{ children: [] }];
  for (const node of nodes) {
    open[node.depth - 1].children.push(Object.assign(node, { children: [], state: stateOf(node) }));
    open[node.depth] = node;
  }
  function write({ element, role, name, state, frame, children }, depth) {
    lines.push(`${"\t".repeat(depth)}${element ? `[${idOf.get(element)}] ` : ""}${role} ${quoted(name)}${state}`);
    if (frame) Object.assign(frame, { line: lines.length, depth: depth + 1 });
    for (const child of children) write(child, depth + 1);
  }
  for (const node of open[0].children.flatMap(withoutEmptyNodes)) write(node, 1);
}
