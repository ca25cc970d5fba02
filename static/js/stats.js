// The statistics page: says what became of the browser's copy, and shows what it restored.
import "./copying.js";
import { firstSync } from "./mirror.js";
import "./stats-saving.js";

// This is not a reload, which would repeat for ever if the browser refused the session's cookie.
async function showRestored() {
  const html = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("statistics");
  if (fresh) document.getElementById("statistics").replaceWith(fresh);
}

// A damaged mirror may have been set aside at the table, which shows no notice of it.
function showDamaged() {
  const prefix = `${document.getElementById("mirror").dataset.key}unreadable-`;
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  const notice = document.getElementById("damaged");
  notice.hidden = !keys.length;
  notice.querySelector("button").addEventListener("click", () => {
    for (const key of keys) localStorage.removeItem(key);
    notice.hidden = true;
  });
}

const outcome = await firstSync;
if (outcome !== "blocked") showDamaged();
if (outcome === "restored") await showRestored();
for (const notice of document.querySelectorAll("[data-mirror]")) {
  notice.hidden = notice.dataset.mirror !== outcome;
}
