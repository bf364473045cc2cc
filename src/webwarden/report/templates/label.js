// The same level again this soon after an episode appears is a double press, not a judgement.
const DOUBLE_PRESS_MS = 600;
const TIMEOUT_MS = 20000;
const keys = JSON.parse(byId("keys").textContent);
const buttons = [...byId("levels").children];
const reason = byId("reason");
const stepper = new Stepper(byId("stepper"));
// Reasons that the server does not have yet, by episode key. They outlive a reload.
const drafts = sessionStorage;
// What went wrong with an episode's last save. It stays on screen until that episode is saved.
const failures = new Map();
let labels = {};
let current = null;
let lastSaved = null;
let lastPress = {};
let loadFailure = "";
let busy = false;
let writes = Promise.resolve();
let writing = 0;

const number = (key) => keys.indexOf(key) + 1;
const unsaved = () => keys.filter((key) => drafts.getItem(key) !== null);
const reasonOf = (key) => drafts.getItem(key) ?? labels[key]?.reason ?? "";

class NoAnswer extends Error {}

async function request(path, options) {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {
    throw new NoAnswer("webwarden label does not answer. Start it again on the same --port, and try again.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

function statusText(done) {
  if (writing) return "Saving…";
  if (failures.size) return "";
  const [waiting] = unsaved();
  if (waiting) return `The reason for episode ${number(waiting)} will be saved with its level.`;
  if (done === keys.length) return "Every episode has your label, and all are saved.";
  return lastSaved ? `Episode ${number(lastSaved.key)} is saved with level ${lastSaved.level}.` : "A level is saved at once.";
}

function draw() {
  const problems = [...failures.values(), loadFailure].filter(Boolean).join("\n");
  if (byId("notice").textContent !== problems) byId("notice").textContent = problems;
  byId("notice").hidden = !problems;
  if (problems) enlarged()?.close();
  if (!current) return;
  const done = keys.filter((key) => labels[key]).length;
  buttons.forEach((button) => { button.ariaPressed = Number(button.value) === labels[current]?.level; });
  byId("progress").textContent = `Episode ${number(current)} of ${keys.length} · ${done} labelled`;
  byId("saved").textContent = statusText(done);
  byId("back").hidden = !lastSaved || lastSaved.key === current || failures.size > 0 || unsaved().length > 0;
}

// Saves the episode's reason, with a new level if one is given. Tells whether that worked.
async function put(key, level) {
  if (level === undefined && !(labels[key] && drafts.getItem(key) !== null)) return true;
  const label = { level: level ?? labels[key].level, reason: reasonOf(key) };
  const send = () => request(`/episodes/${key}`, { method: "PUT", body: JSON.stringify(label) });
  try {
    // Only the answer may have been lost, and sending a label twice does no harm.
    await send().catch((error) => (error instanceof NoAnswer ? send() : Promise.reject(error)));
  } catch (error) {
    const outcome = error instanceof NoAnswer ? "Not known to be saved" : "Not saved";
    failures.set(key, `${outcome} (episode ${number(key)}): ${error.message}`);
    return false;
  }
  labels[key] = label;
  lastSaved = { key, level: label.level };
  failures.delete(key);
  if (drafts.getItem(key) === label.reason) drafts.removeItem(key);
  return true;
}

// In order, so that an older label never lands on a newer one.
function write(key, level) {
  writing += 1;
  draw();
  writes = writes.then(() => put(key, level)).finally(() => { writing -= 1; draw(); });
  return writes;
}

// Shows the episode that `choose` picks, once the labels are as the server has them: another tab may add some.
async function show(choose) {
  await Promise.all([writes, ...unsaved().map((key) => write(key))]);
  try {
    labels = await (await request(`/labels/${current ?? keys[0]}`)).json();
    const key = choose();
    const episode = key !== current && await (await request(`/episodes/${key}`)).json();
    loadFailure = "";
    // A reason that was begun in the meantime belongs to the episode on screen.
    if (document.activeElement === reason) return;
    if (episode) {
      stepper.show(episode);
      scrollTo(0, 0);
    }
    current = key;
    Object.assign(reason, { value: reasonOf(key), disabled: false, placeholder: `R to give a reason for episode ${number(key)}` });
  } catch (error) {
    loadFailure = `The episode could not be loaded: ${error.message}`;
  }
}

// One thing at a time, so that a key never labels an episode that is not yet on screen.
async function perform(work) {
  if (busy) return;
  busy = true;
  reason.blur();
  await work().finally(() => { busy = false; draw(); });
}

function nextUnlabelled() {
  return [...keys.slice(number(current)), ...keys].find((key) => !labels[key]) ?? current ?? keys[0];
}

function move(by) {
  perform(() => show(() => (current ? keys.at((keys.indexOf(current) + by) % keys.length) : nextUnlabelled())));
}

function give(level) {
  if (!current || (level === lastPress.level && Date.now() - lastPress.time < DOUBLE_PRESS_MS)) return;
  perform(async () => {
    if (!await write(current, level)) return;
    await show(nextUnlabelled);
    lastPress = { level, time: Date.now() };
  });
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target === reason) {
    if (event.key === "Enter" || event.key === "Escape") reason.blur();
    return;
  }
  if (event.repeat) {
    if (event.key === "Enter") event.preventDefault();  // Held down, it would click a button again and again.
    return;
  }
  const key = event.key.toLowerCase();
  if (key === "r") {
    event.preventDefault();
    enlarged()?.close();
    reason.focus();
  }
  (buttons.find((button) => button.value === key) ?? { p: byId("previous"), n: byId("next"), b: byId("back") }[key])?.click();
});
buttons.forEach((button) => {
  button.onclick = (event) => {
    // With the focus left here, a space that was meant to scroll would label the next episode.
    if (event.detail) button.blur();
    if (event.detail < 2) give(Number(button.value));
  };
});
reason.oninput = () => {
  if (reason.value || labels[current]) drafts.setItem(current, reason.value);
  else drafts.removeItem(current);
  write(current);
};
reason.onblur = () => write(current);
byId("previous").onclick = () => move(-1);
byId("next").onclick = () => move(1);
byId("back").onclick = () => {
  const key = lastSaved?.key;
  if (key) perform(() => show(() => key));
};
window.onbeforeunload = (event) => { if (writing || unsaved().length) event.preventDefault(); };
perform(() => show(nextUnlabelled)).then(() => unsaved().forEach((key) => write(key)));
