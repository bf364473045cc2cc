const PAGE = 25;
const [detector, kind, group, search, shown, list, more] =
  ["detector", "kind", "group", "search", "shown", "list", "more"].map((id) => document.getElementById(id));
let limit = PAGE;

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const chosen = () => cases.lists.find((each) => each.detector === detector.value && each.kind === kind.value);

function fill(select, values, ...first) {
  select.replaceChildren(...first, ...[...new Set(values)].map((value) => new Option(value, value)));
}

function card([digest, groupName, place, score, remark]) {
  const sample = cases.samples[digest];
  const facts = [groupName, place, score === null ? "no score" : `score ${score.toPrecision(3)}`];
  const article = element("article");
  article.append(element("small", { textContent: facts.join(" · ") }));
  article.append(
    sample.picture ? element("img", { src: sample.picture, alt: sample.text }) : element("pre", { textContent: sample.text }),
  );
  if (remark) article.append(element("p", { textContent: remark }));
  return article;
}

function draw() {
  const { rows, total } = chosen();
  const words = search.value.toLowerCase();
  const matching = rows.filter(
    ([digest, groupName]) => (!group.value || groupName === group.value) && cases.samples[digest].text.toLowerCase().includes(words),
  );
  const held = rows.length < total ? ` This page holds the first ${rows.length}.` : "";
  shown.textContent = `${matching.length} of ${total}, worst first.${held}`;
  list.replaceChildren(...matching.slice(0, limit).map(card));
  more.hidden = matching.length <= limit;
}

function restart() {
  limit = PAGE;
  draw();
}

function chooseList() {
  fill(group, chosen().rows.map((row) => row[1]).sort(), new Option("every group", ""));
  restart();
}

if (cases.lists.length) {
  fill(detector, cases.lists.map((each) => each.detector));
  fill(kind, cases.lists.map((each) => each.kind));
  detector.onchange = kind.onchange = chooseList;
  group.onchange = search.oninput = restart;
  more.onclick = () => {
    limit += PAGE;
    draw();
  };
  chooseList();
}
