// The server draws every part of the review. The scripts only choose which to show.
export const byId = (id) => document.getElementById(id);

export function replaceById(parts) {
  for (const part of [...parts.children]) byId(part.id).replaceWith(part);
}

export function announce(text) {
  byId("announcer").textContent = text;
}

// What a part says aloud, with each card by its name.
export function wordsOf(part) {
  const copy = part.cloneNode(true);
  for (const card of copy.querySelectorAll("[role=img]")) {
    card.replaceWith(" ", byId("announcer").dataset.named.replace("{card}", card.getAttribute("aria-label")));
  }
  const phrases = [...copy.querySelectorAll("[data-say]")].map((each) => each.textContent);
  return phrases.map((phrase) => phrase.trim().replace(/\s+/g, " ").replace(/\.?$/, ".")).join(" ");
}
