// Hands a file to the browser. A sandboxed frame without `allow-downloads` drops the file and reports
// nothing, so in a frame the file's text is offered for copying as well.

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("file"));
const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));

document.getElementById("file-copy")?.addEventListener("click", () => {
  field.select();
  // Unlike `navigator.clipboard`, this needs no permission from the host page.
  document.execCommand("copy");
});
document.getElementById("file-close")?.addEventListener("click", () => {
  dialog.close();
});

/**
 * Returns whether the browser is sure to have taken the file.
 * @param {string} name
 * @param {string | Uint8Array<ArrayBuffer>} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL), 60_000, href);
  if (window === top) return true;
  if (typeof contents !== "string") return false;

  dialog.querySelector("code")?.replaceChildren(name);
  field.value = contents;
  dialog.showModal();
  field.select();
  field.scrollTop = 0;
  return false;
}
