// Asks the browser to keep the save. Safari deletes a site's storage after seven days without a
// visit, and any browser may delete it when the disk is full, unless it has agreed to keep it.

import { send } from "./inbox.js";

async function isGranted() {
  // A frame's storage may end with the session, whatever the browser answers.
  const isForeignFrame = window !== top && !frameElement;
  try {
    return (await navigator.storage.persist()) && !isForeignFrame;
  } catch {
    // Plain http has no `navigator.storage`.
    return false;
  }
}

/** Firefox asks the player first, and until the player has agreed, the save is at risk. */
export async function requestPersistence() {
  const answer = isGranted();
  const noAnswer = new Promise((resolve) => setTimeout(resolve, 1000, false));
  if (!(await Promise.race([answer, noAnswer]))) send({ persistent: false });
  if (await answer) send({ persistent: true });
}
