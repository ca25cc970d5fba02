// Keeps the level, game and rules chosen for the next match until it is dealt, across pages.
import { $$ } from "./dom.js";
import { load, save } from "./storage.js";
import { revisionOf } from "./swap.js";

const KEY = "hearts:setup";
const RADIOS = ":is(#table[data-kind=match], #new-match) [type=radio]";

function choicesFor(form) {
  const saved = load(KEY);
  return saved?.revision === revisionOf(form) ? saved.choices : {};
}

function restore() {
  for (const radio of $$(RADIOS)) radio.checked ||= choicesFor(radio.form)?.[radio.name] === radio.value;
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches(RADIOS)) return;
  const { form, name, value } = target;
  save(KEY, { revision: revisionOf(form), choices: { ...choicesFor(form), [name]: value } });
  restore();
});
document.addEventListener("htmx:afterSwap", restore);
restore();
