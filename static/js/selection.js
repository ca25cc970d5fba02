// Choosing three cards to pass. The server hears nothing until they are passed.
import { $, $$ } from "./motion.js";
import { revisionOf } from "./stage.js";
import { sound, warn, words } from "./voice.js";

const KEY = "hearts:pass";
const PASS_SIZE = 3;
let prompt;

const chosenCards = () => $$("#hand :checked").map((input) => input.value);

// Two shared tables can be at the same revision.
const decision = () => revisionOf($("#table")) + ($("[data-state]") ? $("#table").action : "");

function armPass() {
  $("#primary.pass")?.setAttribute("aria-disabled", chosenCards().length !== PASS_SIZE);
}

export function select(event) {
  if (chosenCards().length > PASS_SIZE) {
    event.preventDefault();
    return warn(words.threeChosen);
  }
  if ($("#status.warning")) $("#status").replaceWith(prompt.cloneNode(true));
  sound("select");
  armPass();
  // Kept for a reload. Where storage is blocked, the choice is merely made again.
  try {
    const revision = decision();
    localStorage.setItem(KEY, JSON.stringify({ version: 1, revision, cards: chosenCards() }));
  } catch {}
}

function restore() {
  try {
    const { revision, cards } = JSON.parse(localStorage.getItem(KEY));
    if (revision !== decision()) return;
    for (const input of $$("#hand input")) input.checked = cards.includes(input.value);
  } catch {}
}

function onShown() {
  prompt = $("#status").cloneNode(true);
  if (prompt.matches(".warning")) Object.assign(prompt, { className: "", textContent: words.choose });
  restore();
  armPass();
}

document.addEventListener("table:shown", onShown);
onShown();
