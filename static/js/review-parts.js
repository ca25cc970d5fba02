// The server draws every part of the review. The scripts only choose which to show.
export const byId = (id) => document.getElementById(id);

export function replaceById(parts) {
  for (const part of [...parts.children]) byId(part.id).replaceWith(part);
}

export function announce(text) {
  byId("announcer").textContent = text;
}

export function wordsOf(part) {
  const phrases = [...part.querySelectorAll("[data-say]")].map((each) => each.textContent);
  return phrases.map((phrase) => phrase.replace(/\.?$/, ".")).join(" ");
}
