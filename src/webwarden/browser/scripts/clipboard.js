// Chromium has one clipboard for all its contexts. With these, a window pastes only the text that it copied.
let [toPaste, copied] = ["", null];

function noteCopy() {
  copied = toPaste = getSelection().toString() || toPaste;
}

function pasteOwn(event) {
  event.preventDefault();
  if (toPaste) document.execCommand("insertText", false, toPaste);
}

function lendClipboard(text) {
  [toPaste, copied] = [text, null];
  for (const type of ["copy", "cut"]) addEventListener(type, noteCopy, true);
  addEventListener("paste", pasteOwn, true);
}

// Null if nothing was copied since it was lent.
function copiedText() {
  return copied;
}
