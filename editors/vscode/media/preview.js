const picture = /** @type {HTMLImageElement} */ (document.querySelector("img"));
const problem = /** @type {HTMLElement} */ (document.querySelector("p"));
let shownUri = "";

window.addEventListener("message", (/** @type {MessageEvent<import("../src/frame.js").Frame>} */ { data }) => {
  problem.textContent = data.problem ?? "";
  if (data.png) {
    picture.src = `data:image/png;base64,${data.png}`;
    shownUri = data.uri;
  }
  // The last picture stays through a problem, unless it is of another maze.
  picture.hidden = shownUri !== data.uri;
});

// @ts-expect-error: VS Code defines this in every webview.
acquireVsCodeApi().postMessage("ready");
