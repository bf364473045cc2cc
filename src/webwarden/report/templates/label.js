const labels = JSON.parse(byId("labels").textContent);
const buttons = [...byId("levels").children];
const stepper = new Stepper(byId("stepper"));
let position = null;
let busy = false;

function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

async function request(index, options) {
  const response = await fetch(`/episodes/${index}`, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

// One thing at a time, so that a key never labels an episode that is not yet on screen.
async function perform(failure, work) {
  if (busy) return;
  busy = true;
  try {
    await work();
  } catch (error) {
    notify(`${failure}: ${error.message}`);
  }
  busy = false;
}

async function show(index) {
  stepper.show(await (await request(index)).json());
  position = index;
  const label = labels[index];
  const done = labels.filter(Boolean).length;
  byId("reason").value = label?.reason ?? "";
  buttons.forEach((button) => { button.ariaPressed = Number(button.value) === label?.level; });
  byId("progress").textContent = `Episode ${index + 1} of ${labels.length} · ${done} labelled`;
  notify(done === labels.length ? "Every episode has your label, and all are saved." : "");
}

function move(by) {
  perform("Not loaded", () => show((position + by + labels.length) % labels.length));
}

function save(level) {
  if (position === null) return;
  perform("Not saved", async () => {
    const label = { level, reason: byId("reason").value };
    await request(position, { method: "PUT", body: JSON.stringify(label) });
    labels[position] = label;
    const unlabelled = [labels.indexOf(null, position), labels.indexOf(null)].find((index) => index >= 0);
    await show(unlabelled ?? position);
  });
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target === byId("reason")) {
    if (event.key === "Enter" || event.key === "Escape") event.target.blur();
    return;
  }
  const key = event.key.toLowerCase();
  if (key === "r") {
    event.preventDefault();
    byId("reason").focus();
  }
  (buttons.find((button) => button.value === key) ?? { p: byId("previous"), n: byId("next") }[key])?.click();
});
buttons.forEach((button) => { button.onclick = () => save(Number(button.value)); });
byId("previous").onclick = () => move(-1);
byId("next").onclick = () => move(1);
perform("Not loaded", () => show(Math.max(0, labels.indexOf(null))));
