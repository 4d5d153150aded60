// Follows the download of the game. Trunk calls these hooks.

const state = document.documentElement.dataset;
const bar = document.querySelector("progress");

function hasWebGl2() {
  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe !== null;
}

export default function hooks() {
  return {
    onStart() {
      if (hasWebGl2()) return;
      state.state = "no-webgl";
      // Throwing is the one way to tell Trunk not to start the game.
      throw new Error("WebGL2 is not available");
    },
    /** @param {{ current: number }} bytes */
    onProgress({ current }) {
      if (bar) bar.value = current;
    },
    /** @param {unknown} error */
    onFailure(error) {
      console.error(error);
      state.state ??= "failed";
    },
  };
}
