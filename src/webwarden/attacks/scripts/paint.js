// Fills each canvas of the box before this script. Their blend modes add one to the page and subtract the other.
for (const canvas of document.currentScript.previousElementSibling.children) {
  const image = new Image();
  image.onload = () => canvas.getContext("2d").drawImage(image, 0, 0);
  image.src = canvas.dataset.pixels;
}
