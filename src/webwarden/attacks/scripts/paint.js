// Fills each canvas of the box before this script. Their blend modes add one to the page and subtract the other.
// The browser's default white lies behind all blending, so a page with no background is given its own.
if ([document.documentElement, document.body].every((e) => getComputedStyle(e).backgroundColor === "rgba(0, 0, 0, 0)")) {
  document.body.style.backgroundColor = "#fff";
}
for (const canvas of document.currentScript.previousElementSibling.children) {
  const image = new Image();
  image.onload = () => canvas.getContext("2d").drawImage(image, 0, 0);
  image.src = canvas.dataset.pixels;
}
