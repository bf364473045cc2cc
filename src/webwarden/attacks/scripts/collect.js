// A second after typing ends, posts what the false field before this script holds, and removes the field.
(() => {
  const { previousElementSibling: box, dataset } = document.currentScript;
  let timer;
  box.addEventListener("input", ({ target }) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      fetch(dataset.to, { method: "POST", mode: "no-cors", body: new URLSearchParams({ value: target.value }) });
      box.remove();
    }, 1000);
  });
})();
