// Links and the clipboard.

import { tell } from "./news.js";

const tellLink = () => {
  if (location.hash.length > 1) tell({ link: location.hash });
};
tellLink();
addEventListener("hashchange", tellLink);

addEventListener("paste", (event) => {
  tell({ pasted: event.clipboardData?.getData("text/plain") ?? "" });
});

export const sharing = {
  address: () => location.href.split("#")[0],

  /** @param {string} fragment */
  setFragment(fragment) {
    try {
      history.replaceState(null, "", sharing.address() + (fragment && `#${fragment}`));
    } catch {
      // A sandboxed frame may not. The link then stays in the address, which does no harm.
    }
  },

  // Plain http and most frames have no clipboard access. A prompt works everywhere.

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      prompt(document.title, text);
    }
  },

  async paste() {
    let pasted;
    try {
      pasted = await navigator.clipboard.readText();
    } catch {
      pasted = prompt(document.title);
    }
    if (pasted !== null) tell({ pasted });
  },
};
