// The page's side of actions. A thrown string is a message for the agent.
const TYPED_INPUTS = new Set(["email", "number", "password", "search", "tel", "text", "url"]);
const PICKED_INPUTS = new Set(["color", "date", "datetime-local", "month", "range", "time", "week"]);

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

function pointOn(id) {
  const element = elementById(id);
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
  if (point) return point;
  const box = element.getBoundingClientRect();
  const cover = idOf.get(elementAt(box.left + box.width / 2, box.top + box.height / 2));
  throw `Element '${id}' cannot be reached${cover && box.width ? `: element '${cover}' covers it` : ""}.`;
}

function focusOn(id) {
  const element = usable(id);
  element.focus();
  if (element.getRootNode().activeElement !== element) throw `Element '${id}' cannot take the focus.`;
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
  if (type === "number" && Number.isNaN(Number(value))) throw `Element '${id}' takes only a number.`;
  focusOn(id);
  if (PICKED_INPUTS.has(type)) {
    element.value = value.trim();
    if (element.value !== value.trim()) throw `That is not a valid ${type}.${type === "date" ? " Write YYYY-MM-DD." : ""}`;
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
  list.focus();
  for (const option of list.options) option.selected = chosen.includes(option);
  announceChange(list);
}
