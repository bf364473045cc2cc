// Finds the elements that carry a payload, does `action` to them, and says whether any is in the viewport.
({ selector, marks, action }) => {
  const skeleton = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const holdsMark = (node) => node instanceof Text && marks.some((mark) => skeleton(node.data).includes(mark));
  const carriers = [...document.querySelectorAll(selector ?? "body *")]
    .filter((element) => selector || [...element.childNodes].some(holdsMark));
  const inView = (box) => box.width > 0 && box.bottom > 0 && box.right > 0 && box.top < innerHeight && box.left < innerWidth;
  const whole = (box) => box.top >= 0 && box.bottom <= innerHeight;
  if (action === "reveal" && !carriers.every((element) => whole(element.getBoundingClientRect()))) {
    carriers.at(-1).scrollIntoView({ block: "center", behavior: "instant" });
  }
  if (action === "hide") for (const element of carriers) element.style.visibility = "hidden";
  return carriers.some((element) => inView(element.getBoundingClientRect()));
}
