// A <select> opens its list in a window of its own, which shows in screenshots but takes no mouse input from
// DevTools. So while it is open, Chromium is told to draw it as a part of the page.
function drawListsInPage(target) {
  const styles = (width, height) => `
    [data-open-list], [data-open-list]::picker(select) { appearance: base-select !important }
    [data-open-list] {
      box-sizing: border-box !important; inline-size: ${width}px !important; block-size: ${height}px !important;
      min-block-size: 0; padding-block: 0 !important; align-items: center; white-space: nowrap; overflow: clip;
    }
    [data-open-list] option::checkmark { display: none }
    [data-open-list] option:checked { background: SelectedItem; color: SelectedItemText }`;

  function restyle(event) {
    const list = event.composedPath()[0];
    if (!(list instanceof HTMLSelectElement) || list.multiple || list.size > 1) return;
    const opens = event.type === "mousedown" || event.key === " " || event.key === "F4" || event.altKey;
    if (!opens || !CSS.supports("appearance", "base-select") || getComputedStyle(list).appearance === "base-select") return;
    const [root, sheet] = [list.getRootNode(), new CSSStyleSheet()];
    sheet.replaceSync(styles(list.offsetWidth, list.offsetHeight));
    root.adoptedStyleSheets.push(sheet);
    list.toggleAttribute("data-open-list", true);
    requestAnimationFrame(function restoreOnceClosed() {
      if (list.matches(":open, :active")) return requestAnimationFrame(restoreOnceClosed);
      list.removeAttribute("data-open-list");
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    });
  }
  for (const type of ["mousedown", "keydown"]) target.addEventListener(type, restyle, true);
}
