// What the review tells a screen reader.
import { $, $$ } from "./dom.js";

export function announce(text) {
  $("#announcer").textContent = text;
}

// What a part says aloud, with each card by its name.
export function wordsOf(part) {
  const copy = part.cloneNode(true);
  for (const card of $$("[role=img]", copy)) {
    card.replaceWith(" ", $("#announcer").dataset.named.replace("{card}", card.getAttribute("aria-label")));
  }
  const phrases = $$("[data-say]", copy).map((each) => each.textContent);
  return phrases.map((phrase) => phrase.trim().replace(/\s+/g, " ").replace(/\.?$/, ".")).join(" ");
}
