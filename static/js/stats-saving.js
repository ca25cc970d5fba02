// "Save a file". The mirror is synchronised first, because the server may have lost its copy.
import { mirror, parse } from "./mirror.js";

const link = document.getElementById("save");

// A file leaves out the mirror's key, which lets a browser in as this player.
function fromMirror() {
  const copy = parse(localStorage.getItem(document.getElementById("mirror").dataset.key));
  if (!copy) return null;
  const { format, version, records } = copy;
  return JSON.stringify({ format, version, records });
}

async function latest() {
  if ((await mirror(true)) === "offline") return fromMirror();
  const response = await fetch(link.href);
  return response.ok && !response.redirected ? (await response.text()).trim() : null;
}

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
}

// Sharing takes a tap of its own, since Safari forgets the first while we ask the server.
function offer(file, text) {
  const share = document.getElementById("share-file");
  share.hidden = !navigator.canShare?.({ files: [file] });
  share.onclick = () => navigator.share({ files: [file] }).catch(() => {}); // Cancelling rejects.
  document.getElementById("file-text").value = text;
  const panel = document.getElementById("file-offer");
  panel.hidden = false;
  panel.focus();
}

link.addEventListener("click", async (event) => {
  event.preventDefault();
  const text = await latest().catch(() => null);
  // The link's own page says why there is no file.
  if (!text) return location.assign(link.href);
  const file = new File([text, "\n"], link.dataset.name, { type: "application/json" });
  // In an iOS home-screen app a download covers the app, with no way back.
  if (navigator.standalone) offer(file, text);
  else download(file);
});
