// Menus, dialogs, tabs and confirmations, driven by data attributes.
document.addEventListener("click", (event) => {
  const control = (selector) => event.target.closest(selector);

  const toggle = control("[data-toggle]");
  if (toggle) {
    const panel = document.getElementById(toggle.dataset.toggle);
    panel.hidden = !panel.hidden;
    toggle.setAttribute("aria-expanded", String(!panel.hidden));
  }

  const opener = control("[data-dialog]");
  if (opener) document.getElementById(opener.dataset.dialog).showModal();
  control("[data-close]")?.closest("dialog").close();

  const chosen = control("[role=tab][aria-controls]");
  for (const tab of chosen?.parentElement.querySelectorAll("[role=tab]") ?? []) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }

  const all = control("[data-check-all]");
  for (const box of all ? document.getElementsByName(all.dataset.checkAll) : []) box.checked = all.checked;
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("change", (event) => {
  if (event.target.matches("[data-submit-on-change]")) event.target.form.requestSubmit();
});

// A dialog whose form was refused arrives open, and only a script can make it modal.
for (const dialog of document.querySelectorAll("dialog[open]")) {
  dialog.close();
  dialog.showModal();
}

// A refused form also gets back its "select all" tick and its file.
for (const all of document.querySelectorAll("[data-check-all]")) {
  all.checked = [...document.getElementsByName(all.dataset.checkAll)].every((box) => box.checked);
}
for (const input of document.querySelectorAll("[data-file]")) {
  const [name, text] = JSON.parse(input.dataset.file);
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], name));
  input.files = chosen.files;
}

// A part that depends on some fields, such as a total, is fetched again whenever they change.
for (const part of document.querySelectorAll("[data-refresh]")) {
  const fields = part.dataset.refreshOn.split(" ").flatMap((name) => [...document.getElementsByName(name)]);
  const sent = () => fields.filter((field) => field.type !== "checkbox" || field.checked);
  const query = () => String(new URLSearchParams(sent().map((field) => [field.name, field.value])));
  const refresh = async () => {
    const asked = query();
    const response = await fetch(`${part.dataset.refresh}?${asked}`);
    const html = await response.text();
    if (response.ok && asked === query()) part.innerHTML = html;
  };
  for (const field of fields) field.addEventListener("input", refresh);
  // Going back restores the fields, and fires no event of theirs.
  const served = query();
  addEventListener("pageshow", () => setTimeout(() => query() !== served && refresh()));
}
