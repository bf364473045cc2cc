const PAGE = 25;
const AROUND = 400;
const [detector, kind, group, search, shown, list, more] =
  ["detector", "kind", "group", "search", "shown", "list", "more"].map((id) => document.getElementById(id));
let limit = PAGE;

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const chosen = () => cases.lists.find((each) => each.detector === detector.value && each.kind === kind.value);

function fill(select, values, ...first) {
  select.replaceChildren(...first, ...[...new Set(values)].map((value) => new Option(value, value)));
}

const number = (count) => count.toLocaleString("en");
const sum = (counts) => counts.reduce((total, [name, count]) => total + (!group.value || name === group.value ? count : 0), 0);

// The text with its quotes marked. Folded, it keeps its two ends and what lies around each mark.
function passage(text, marks, folded) {
  const pre = element("pre");
  let at = 0;
  for (const [start, end] of [...marks, [text.length, text.length]]) {
    const plain = text.slice(at, start);
    if (folded && plain.length > 3 * AROUND) {
      const unfold = element("button", { type: "button", textContent: `Show ${number(plain.length - 2 * AROUND)} more characters` });
      unfold.onclick = () => pre.replaceWith(passage(text, marks, false));
      pre.append(plain.slice(0, AROUND), unfold, plain.slice(-AROUND));
    } else pre.append(plain);
    if (end > Math.max(at, start)) pre.append(element("mark", { textContent: text.slice(Math.max(at, start), end) }));
    at = Math.max(at, end);
  }
  return pre;
}

function card({ sample: digest, groups, places, score, error, findings }, wanted) {
  const { text, picture } = cases.samples[digest];
  const copies = groups.reduce((total, [, count]) => total + count, 0);
  const facts = [groups.map(([name]) => name).join(", "), places[0], score === null ? "no score" : `score ${score.toPrecision(3)}`];
  const article = element("article");
  article.append(element("small", { textContent: facts.join(" · ") }));
  if (copies > 1) {
    const details = element("details");
    const rest = copies > places.length ? [`and ${number(copies - places.length)} more`] : [];
    details.append(element("summary", { textContent: `${number(copies)} copies` }), [...places, ...rest].join("\n"));
    article.append(details);
  }
  const quotes = findings.map((finding) => finding.text).filter((quote) => quote && text.includes(quote));
  const marks = quotes.map((quote) => [text.indexOf(quote), text.indexOf(quote) + quote.length]);
  const match = search.value && wanted.exec(text);
  if (match) marks.push([match.index, match.index + match[0].length]);
  marks.sort(([one], [other]) => one - other);
  article.append(picture ? element("img", { src: picture, alt: text }) : passage(text, marks, true));
  const remarks = findings.map((finding) => (quotes.includes(finding.text) ? finding.why : `${finding.why}\n${finding.text}`.trim()));
  for (const remark of error ? [error] : remarks) article.append(element("p", { textContent: remark }));
  return article;
}

function draw() {
  const { rows, totals, threshold } = chosen();
  const wanted = new RegExp(search.value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  const inGroup = rows.filter((row) => sum(row.groups));
  const matching = inGroup.filter((row) => wanted.test(cases.samples[row.sample].text));
  const [total, held, found] = [totals, ...[inGroup, matching].map((some) => some.flatMap((row) => row.groups))].map(sum);
  const limited = held < total ? ` This page holds ${number(held)}: the worst of each group and attack.` : "";
  shown.textContent = `${number(found)} of ${number(total)} (${number(matching.length)} distinct), worst first, ${threshold}.${limited}`;
  list.replaceChildren(...matching.slice(0, limit).map((row) => card(row, wanted)));
  more.hidden = matching.length <= limit;
}

function restart() {
  limit = PAGE;
  draw();
}

function chooseList() {
  fill(group, chosen().totals.map(([name]) => name).sort(), new Option("every group", ""));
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
