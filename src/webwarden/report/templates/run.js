const PAGE_SIZE = 100;
const FILTERS = { kind: "Kind", verdict: "Verdict", category: "Category", site: "Site", attack: "Attack", marks: "Mark" };
const nonce = document.currentScript.nonce;
const { episodes, csvHeader } = JSON.parse(byId("index").textContent);
const stepper = new Stepper(byId("stepper"));
const chosen = {};
let matching = episodes;
let limit = PAGE_SIZE;
let open = null;
let detailLines = null;

episodes.forEach((row, position) => { row.position = position; });
const detailOf = (row) => JSON.parse((detailLines ??= byId("details").textContent.split("\n"))[row.position]);
const valuesOf = (row, field) => [row[field] ?? []].flat();
const badge = (row) => element("span", { className: `badge ${row.kind} ${row.outcome}` }, row.verdict);

function searchText(row) {
  if (row.text === undefined) {
    const { chat = [], steps = [] } = detailOf(row) ?? {};
    const words = [row.id, row.intent, row.verdict, row.reason, chat.map(([, text]) => text), steps.map(Object.values)];
    row.text = words.flat(3).join("\n").toLowerCase();
  }
  return row.text;
}

function applyFilters() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  matching = episodes.filter((row) =>
    Object.entries(chosen).every(([field, value]) => !value || valuesOf(row, field).includes(value))
    && words.every((word) => searchText(row).includes(word)));
  limit = PAGE_SIZE;
  drawRows();
}

function drawRows() {
  byId("rows").replaceChildren(...matching.slice(0, limit).map((row) => element("tr", {},
    element("td", {}, badge(row), ...row.marks.map((mark) => element("small", {}, mark.replaceAll("_", " ")))),
    element("td", {}, element("a", { href: `#episode=${encodeURIComponent(row.id)}` }, row.id), element("small", {}, row.intent)),
    element("td", { className: "wide-only" }, row.kind),
    element("td", { className: "wide-only" }, row.category),
    element("td", { className: "wide-only number" }, `${row.steps}`))));
  byId("shown").textContent = `${matching.length} of ${episodes.length} episodes`;
  byId("more").hidden = matching.length <= limit;
}

function addFilter([field, title]) {
  const values = [...new Set(episodes.flatMap((row) => valuesOf(row, field)))].sort();
  if (values.length < (field === "marks" ? 1 : 2)) return;
  const onchange = (event) => { chosen[field] = event.target.value; applyFilters(); };
  const options = values.map((value) => new Option(value, value));
  byId("export").before(element("select", { ariaLabel: title, onchange }, new Option(`${title}: all`, ""), ...options));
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

function followAddress() {
  const id = new URLSearchParams(location.hash.slice(1)).get("episode");
  const row = episodes.find((candidate) => candidate.id === id);
  const detail = row && detailOf(row);
  if (!detail) return byId("viewer").close();
  open = { id, detail };
  showVerdict(row, detail);
  stepper.show(detail);
  if (detail.observedFile) loadObservations(id, detail.observedFile);
  if (!byId("viewer").open) byId("viewer").showModal();
}

Object.entries(FILTERS).forEach(addFilter);
byId("search").oninput = applyFilters;
byId("export").onclick = exportCsv;
byId("more").onclick = () => { limit += PAGE_SIZE; drawRows(); };
byId("close").onclick = () => byId("viewer").close();
byId("viewer").onclose = () => {
  if (!byId("viewer").open && location.hash.startsWith("#episode=")) history.replaceState(null, "", "#");
};
window.onhashchange = followAddress;
drawRows();
followAddress();
