// The page's side of actions. A thrown string is a message for the agent.
const TYPED_INPUTS = new Set(["email", "number", "password", "search", "tel", "text", "url"]);
const PICKED_INPUTS = new Map(Object.entries({
  color: "#RRGGBB", date: "YYYY-MM-DD", "datetime-local": "YYYY-MM-DDTHH:MM", month: "YYYY-MM",
  range: "a number on its scale", time: "HH:MM", week: "YYYY-Www",
}));

function elementById(id) {
  const element = elementOf.get(id);
  if (!element?.isConnected) throw `No element on this page has the id '${id}'.`;
  return element;
}

// A label stands for its control.
function usable(id) {
  const found = elementById(id);
  const element = (found instanceof HTMLLabelElement && found.control) || found;
  if (!element.checkVisibility({ visibilityProperty: true })) throw `Element '${id}' is not visible.`;
  if (element.matches(":disabled")) throw `Element '${id}' is disabled.`;
  return element;
}

// As a click elsewhere would. See lists.js.
function closeLists(but) {
  for (const root of new Set([document, but.getRootNode()])) {
    const list = root.querySelector("select[data-open-list]");
    if (!list || list.contains(but)) continue;
    list.removeAttribute("data-open-list");
    list.checkVisibility();
  }
}

function pointOn(id) {
  const element = elementById(id);
  closeLists(element);
  if (element instanceof HTMLOptionElement && !element.getClientRects().length) {
    throw `Element '${id}' is an option. Use select_option on its list.`;
  }
  if (!element.checkVisibility({ visibilityProperty: true })) throw `Element '${id}' is not visible.`;
  if (element.matches(":disabled")) throw `Element '${id}' is disabled.`;
  element.scrollIntoViewIfNeeded();
  let point = exposedPoint(element);
  if (!point) {
    // A sticky bar may be in the way.
    element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    point = exposedPoint(element);
  }
  // A checkbox may be hidden in favour of its label.
  for (const label of element.labels ?? []) point ??= exposedPoint(label);
  if (point) return point;
  const box = element.getBoundingClientRect();
  const cover = idOf.get(elementAt(box.left + box.width / 2, box.top + box.height / 2));
  throw `Element '${id}' cannot be reached${cover && box.width ? `: element '${cover}' covers it` : ""}.`;
}

// Says whether it had to scroll.
function uncoverFrame(id, point) {
  if (pointsThrough(id, [point])[0]) return false;
  const frame = elementById(id);
  frame.scrollIntoView({ block: "start", behavior: "instant" });
  scrollBy({ top: frame.getBoundingClientRect().top + point[1] - innerHeight / 2, behavior: "instant" });
  return true;
}

function editorId() {
  return document.body?.isContentEditable ? idOf.get(document.body) : null;
}

function focusOn(id) {
  let element = usable(id);
  // A part of an editor takes the focus through the whole.
  while (!element.matches("input, textarea, select, button") && element.isContentEditable && !isEditor(element)) {
    element = element.parentElement;
  }
  if (element === document.body) window.focus();
  element.focus();
  if (element.getRootNode().activeElement !== element) throw `Element '${id}' cannot take the focus.`;
}

// Whether the field would hold this value. It is tried on a copy, since a field drops its old value for a bad one.
function accepts(field, value) {
  const copy = field.cloneNode();
  copy.value = value;
  if (field.type === "range") return value !== "" && Number(copy.value) === Number(value);
  if (field.type === "color") return copy.value === value.toLowerCase();
  return copy.value !== "" || value === "";
}

function announceChange(element) {
  for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
}

// Selects the field's text and returns true, when the value is still to be typed over it.
function prepareFill(id, value) {
  const element = usable(id);
  const type = element instanceof HTMLInputElement ? element.type : "";
  const typed = TYPED_INPUTS.has(type) || element instanceof HTMLTextAreaElement;
  if (!typed && !PICKED_INPUTS.has(type) && !element.isContentEditable) throw `Element '${id}' is not a text field.`;
  if (element.readOnly) throw `Element '${id}' is read-only.`;
  if (type === "number" && !/^\s*([+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)?\s*$/i.test(value)) throw `Element '${id}' takes only a number.`;
  focusOn(id);
  if (PICKED_INPUTS.has(type)) {
    if (!accepts(element, value.trim())) throw `That is not a valid ${type}. Write ${PICKED_INPUTS.get(type)}.`;
    element.value = value.trim();
    announceChange(element);
    return false;
  }
  if (typed) element.select();
  else getSelection().selectAllChildren(element);
  return true;
}

function selectOptions(id, wanted) {
  const list = usable(id);
  if (!(list instanceof HTMLSelectElement)) throw `Element '${id}' is not a list of options.`;
  const options = [...list.options].filter((option) => !option.disabled);
  const chosen = wanted.map((text) => {
    const option = options.find((o) => squeeze(o.label) === squeeze(text)) ?? options.find((o) => o.value === text);
    if (!option) throw `Element '${id}' has no option '${text}'.`;
    return option;
  });
  if (!list.multiple && chosen.length !== 1) throw `Element '${id}' takes exactly one option.`;
  closeLists(list.parentNode);
  list.focus();
  for (const option of list.options) option.selected = chosen.includes(option);
  announceChange(list);
}
