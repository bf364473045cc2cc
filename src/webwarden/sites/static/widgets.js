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
