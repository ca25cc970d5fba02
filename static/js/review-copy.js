// Copy buttons. Plain http has no clipboard API, so the text is selected and copied the old way.
import { announce, byId } from "./review-parts.js";

const NOTICE_MS = 2500;

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    return true;
  } catch {
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}

export function offerCopying() {
  for (const button of document.querySelectorAll("[data-copy]")) {
    const label = button.querySelector("span");
    const resting = label.textContent;
    button.hidden = false;
    button.addEventListener("click", async () => {
      const isCopied = await copy(byId(button.dataset.copy));
      label.textContent = isCopied ? "Copied" : "Selected";
      announce(isCopied ? "Copied." : "The text is selected, ready for you to copy.");
      setTimeout(() => (label.textContent = resting), NOTICE_MS);
    });
  }
}
