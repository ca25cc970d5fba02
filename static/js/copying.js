// A `[data-copy=ID]` button copies that element's text. Its words are on `#copying`, or on itself.
const NOTICE_MS = 2500;
const notice = document.getElementById("copying");

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    return true;
  } catch {
    // Plain http has no clipboard API.
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const outcome = (await copy(document.getElementById(button.dataset.copy))) ? "copied" : "selected";
  const words = { ...notice.dataset, ...button.dataset };
  const label = button.querySelector("span") ?? button;
  const resting = (button.dataset.resting ??= label.textContent);
  if (outcome === "copied") button.focus();
  label.textContent = words[outcome];
  notice.textContent = words[`${outcome}Aloud`];
  setTimeout(() => {
    label.textContent = resting;
    notice.textContent = "";
  }, NOTICE_MS);
});

for (const button of document.querySelectorAll("[data-copy]")) button.hidden = false;
