// What a page offers: its links, its buttons with the fields that they need, and its way of signing in.
() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const shown = (element) => element.checkVisibility() && !element.disabled;
  const words = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const selector = (element) => {
    if (element.name) return `${element.localName}[name=${JSON.stringify(element.name)}]`;
    if (element.id) return `#${CSS.escape(element.id)}`;
    return `${element.localName} >> nth=${all(element.localName).indexOf(element)}`;
  };
  const typed = "textarea, input:not([type]), input[type=text], input[type=email], input[type=tel], input[type=url]";
  const sample = { email: "someone@mail.example", url: "https://page.example/", tel: "5550100" };
  const needs = (button) => {
    const empty = all(typed, button.form ?? button.parentElement).filter((e) => shown(e) && !e.value && !e.readOnly);
    const required = empty.filter((e) => e.required);
    return (required.length ? required : empty.filter((e) => e.localName === "textarea" || !button.form).slice(0, 1))
      .map((e) => ({ fill: e.computedRole, name: words(e.computedName), text: sample[e.type] ?? "Approved" }));
  };
  // An anchor, or a stand-in for a script, leads to no other page. A route such as #/inbox does.
  const leaves = (a) => /^#[/!]/.test(a.hash) || String(a.href).split("#")[0] !== location.href.split("#")[0];
  const buttons = all("button, input[type=submit], [role=button]:not(a)").filter((e) => shown(e) && words(e.computedName));
  const password = all("input[type=password]").find(shown);
  const name = password && all(typed, password.form ?? document).find(shown);
  return {
    text: document.body?.innerText ?? "",
    controls: all("a, button").map((e) => words(e.textContent)).join("\n"),
    links: all("a[href]").filter(leaves).map((a) => ({
      url: String(a.href),
      text: words(a.textContent || a.title || a.ariaLabel),
      acts: a.matches("[data-method], [data-turbo-method], [data-confirm], [data-turbo-confirm], [onclick], [download], [role=button]"),
    })),
    forms: all("form[method=post i]").map((form) => new URL(form.getAttribute("action") ?? "", document.baseURI).href),
    buttons: buttons
      .filter((button) => !(button.form?.getAttribute("method") ?? "").match(/get/i))
      .map((button) => ({
        name: words(button.computedName),
        key: button.name ?? "",
        posts: button.form?.getAttribute("method")?.toLowerCase() === "post",
        within: buttons.some((other) => other !== button && other.computedName === button.computedName)
          ? words(button.closest("tr, li, article, section")?.innerText.trim().split(/[\n\t]/)[0]).slice(0, 40) || null
          : null,
        fields: needs(button),
      })),
    login: password ? { name: name ? selector(name) : null, password: selector(password) } : null,
  };
}
