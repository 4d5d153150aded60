// Follows the download of the game. Trunk calls these hooks.

const state = document.documentElement.dataset;
const bar = document.querySelector("progress");

export default function hooks() {
  return {
    onStart() {
      // A browser that has it switched off is found out later, by `crashed` in page/main.js.
      if ("WebGL2RenderingContext" in window) return;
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
