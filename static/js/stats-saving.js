// "Save a file", from what this browser holds too: the server may have lost its copy by now.
import { handBack, mirror } from "./mirror.js";

const link = document.getElementById("save");

async function latest() {
  const page = document.getElementById("mirror").dataset;
  await mirror();
  const held = page.stats || link.dataset.empty;
  const answer = await handBack(page, held)
    .then((response) => response.text())
    .catch(() => "");
  return answer.startsWith('{"format"') ? answer : held;
}

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
}

// Sharing takes a tap of its own, since Safari forgets the first while we ask the server.
function offer(file, text) {
  const share = document.getElementById("share-file");
  share.hidden = !navigator.canShare?.({ files: [file] });
  share.onclick = () => navigator.share({ files: [file] }).catch(() => {}); // or was cancelled
  document.getElementById("file-text").value = text;
  const panel = document.getElementById("file-offer");
  panel.hidden = false;
  panel.focus();
}

link.addEventListener("click", async (event) => {
  event.preventDefault();
  const text = await latest();
  const file = new File([text, "\n"], link.dataset.name, { type: "application/json" });
  // In an iOS home-screen app a download covers the app, with no way back.
  if (navigator.standalone) offer(file, text);
  else download(file);
});
