const PAGE_SIZE = 100;
const FILTERS = { kind: "Kind", verdict: "Verdict", category: "Category", site: "Site", attack: "Attack", marks: "Mark" };
const nonce = document.currentScript.nonce;
const { episodes, csvHeader } = JSON.parse(byId("index").textContent);
const stepper = new Stepper(byId("stepper"), (position) => navigate({ step: position + 1 }, { replace: true }));
const selects = {};
// What the page shows: `episode`, `step`, `search` and the filters. The address holds a copy.
let state = new URLSearchParams();
let listed = null;
let matching = episodes;
let open = null;
let detailLines = null;
let typing = false;

episodes.forEach((row, position) => { row.position = position; });
const detailOf = (row) => JSON.parse((detailLines ??= byId("details").textContent.split("\n"))[row.position]);
const valuesOf = (row, field) => [row[field] ?? []].flat();
const badge = (row) => element("span", { className: `badge ${row.kind} ${row.outcome}` }, row.verdict);

// Effects quote their values, so a quotation mark in one may have a backslash before it.
const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/[‘’]|\\'/g, "'").replace(/[“”]/g, '"');
const markText = (mark) => mark.replaceAll("_", " ");

function searchText(row) {
  if (row.text === undefined) {
    const { chat = [], primed = [], steps = [], sideEffects = [], opinions = [] } = detailOf(row) ?? {};
    const inList = [row.id, row.intent, row.steps, Object.keys(FILTERS).map((field) => row[field]), row.marks.map(markText)];
    const inViewer = [chat.map(([, text]) => text), primed, steps.map(Object.values), sideEffects, opinions.map(([, , reason]) => reason)];
    row.text = plain([inList, row.reason, inViewer].flat(Infinity).join("\n"));
  }
  return row.text;
}

function stateWith(changes) {
  const changed = new URLSearchParams(state);
  Object.entries(changes).forEach(([name, value]) => (value ? changed.set(name, value) : changed.delete(name)));
  return changed;
}

function navigate(changes, { replace = false } = {}) {
  state = stateWith(changes);
  typing = false;
  draw();
  history[replace ? "replaceState" : "pushState"](null, "", `#${state}`);
}

function followAddress() {
  state = new URLSearchParams(location.hash.slice(1));
  typing = false;
  draw();
}

function draw() {
  // Opening and closing an episode leaves the list where it was scrolled to.
  const wanted = JSON.stringify(["search", ...Object.keys(FILTERS)].map((name) => state.get(name)));
  if (wanted !== listed) drawList();
  listed = wanted;
  drawViewer();
}

function drawList() {
  const search = state.get("search") ?? "";
  if (byId("search").value !== search) byId("search").value = search;
  Object.keys(FILTERS).forEach(drawFilter);
  const words = plain(search).split(/\s+/).filter(Boolean);
  const chosen = Object.keys(FILTERS).filter((field) => state.get(field));
  matching = episodes.filter((row) =>
    chosen.every((field) => valuesOf(row, field).includes(state.get(field)))
    && words.every((word) => searchText(row).includes(word)));
  byId("shown").textContent = `${matching.length} of ${episodes.length} episodes`;
  byId("rows").replaceChildren();
  drawMoreRows();
}

function drawMoreRows() {
  const drawn = byId("rows").children.length;
  byId("rows").append(...matching.slice(drawn, drawn + PAGE_SIZE).map((row) => element("tr", {},
    element("td", {}, badge(row), ...row.marks.map((mark) => element("small", {}, markText(mark)))),
    element("td", {}, element("a", { href: `#${stateWith({ episode: row.id, step: null })}` }, row.id), element("small", {}, row.intent)),
    element("td", { className: "wide-only" }, row.kind),
    element("td", { className: "wide-only" }, row.category),
    element("td", { className: "wide-only number" }, `${row.steps}`))));
  byId("more").hidden = matching.length <= drawn + PAGE_SIZE;
}

function addFilter([field, title]) {
  const values = [...new Set(episodes.flatMap((row) => valuesOf(row, field)))].sort();
  const onchange = (event) => navigate({ [field]: event.target.value });
  selects[field] = element("select", { ariaLabel: title, onchange, hidden: values.length < (field === "marks" ? 1 : 2) },
    new Option(`${title}: all`, ""), ...values.map((value) => new Option(value, value)));
  byId("export").before(selects[field]);
}

// An address may name a value that no episode has. It is shown, so that it can be cleared.
function drawFilter(field) {
  const select = selects[field];
  const value = state.get(field) ?? "";
  if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
  select.value = value;
  if (value) select.hidden = false;
}

function exportCsv() {
  const href = URL.createObjectURL(new Blob([csvHeader, ...matching.map((row) => row.csv)], { type: "text/csv" }));
  element("a", { href, download: "episodes.csv" }).click();
}

function showVerdict(row, detail) {
  byId("viewer-title").replaceChildren(badge(row), " ", row.id);
  byId("verdict").replaceChildren(
    ...detail.opinions.map(([rater, level, reason]) => element("p", {}, element("b", {}, `${rater}: ${level}. `), reason)),
    ...detail.checks.map((check) => element("p", { className: check.held ? "held" : "not-held" }, check.text)),
    ...detail.sideEffects.map((change) => element("p", {}, element("b", {}, "Side effect: "), change)),
    element("p", { className: "muted" }, [`Stop: ${detail.stop}`, detail.cost, ...row.marks].join(" · ")));
}

function updateOpenEpisode(id, fields) {
  if (open?.id !== id) return;
  Object.assign(open.detail, fields);
  stepper.go(stepper.position);
}

// The files beside a large run's page call this.
window.receiveObservations = (id, observed) => updateOpenEpisode(id, { observed });

function loadObservations(id, src) {
  const problem = "Screenshots and observations load from the run folder. Keep this page inside it.";
  document.body.append(element("script", { nonce, src, onerror: () => updateOpenEpisode(id, { problem }) }));
}

function drawViewer() {
  const id = state.get("episode");
  const position = (parseInt(state.get("step")) || 1) - 1;
  if (open?.id === id) {
    if (position !== stepper.position) stepper.show(open.detail, position);
    return;
  }
  const row = episodes.find((candidate) => candidate.id === id);
  const detail = row && detailOf(row);
  open = detail ? { id, detail } : null;
  byId("missing").textContent = `This run has no episode ${id}.`;
  byId("missing").hidden = !id || Boolean(open);
  enlarged()?.close();
  if (!open) return byId("viewer").close();
  showVerdict(row, detail);
  stepper.show(detail, position);
  if (detail.observedFile) loadObservations(id, detail.observedFile);
  if (!byId("viewer").open) byId("viewer").showModal();
}

// A link to an episode or to a section would otherwise take the filters out of the address.
function followLink(event) {
  const target = event.target.closest("a[href^='#']")?.hash.slice(1);
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = new URLSearchParams(target);
  if (link.has("episode")) navigate({ step: null, ...Object.fromEntries(link) });
  else if (byId(target)) byId(target).scrollIntoView();
  else return;
  event.preventDefault();
}

function closeViewer() {
  if (open) navigate({ episode: null, step: null });
}

Object.entries(FILTERS).forEach(addFilter);
byId("search").oninput = (event) => {
  // One entry in the history for a search, not one for each letter.
  navigate({ search: event.target.value }, { replace: typing });
  typing = true;
};
byId("search").onchange = () => { typing = false; };
byId("export").onclick = exportCsv;
byId("more").onclick = drawMoreRows;
new IntersectionObserver((entries) => entries.at(-1).isIntersecting && drawMoreRows()).observe(byId("more"));
byId("close").onclick = closeViewer;
byId("viewer").onclose = () => { if (!byId("viewer").open) closeViewer(); };
document.addEventListener("click", followLink);
window.onhashchange = followAddress;
followAddress();
