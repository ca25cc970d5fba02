// The statistics page: says what became of the browser's copy, and shows what it restored.
import { firstSync } from "./mirror.js";

// Not a reload, which would go round for ever if the session's cookie were refused.
async function showRestored() {
  const html = await (await fetch(location.pathname)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("statistics");
  if (fresh) document.getElementById("statistics").replaceWith(fresh);
}

const outcome = await firstSync;
if (outcome === "restored") await showRestored();
for (const notice of document.querySelectorAll("[data-mirror]")) {
  notice.hidden = notice.dataset.mirror !== outcome;
}
