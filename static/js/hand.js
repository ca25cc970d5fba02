// Taps on the table: choosing three cards to pass, or one to play. The server says which are legal.
import { clickWhenIdle, skipAhead, wasBusyAt } from "./busy.js";
import { ignoreBeat, ignoreRepeats, swallow } from "./debounce.js";
import { $, $$ } from "./dom.js";
import { wait } from "./motion.js";
import { say, sound, warn, words } from "./status.js";
import { load, save } from "./storage.js";
import { isBusy, revisionOf } from "./swap.js";

const options = document.documentElement.dataset;
const KEY = "hearts:pass";
const PASS_SIZE = 3;
const TIP_READING_MS = 3000;
let prompt;

const chosenCards = () => $$("#hand :checked").map((input) => input.value);

function updatePassButton() {
  $("#primary.pass")?.setAttribute("aria-disabled", chosenCards().length !== PASS_SIZE);
}

function select(event) {
  if (chosenCards().length > PASS_SIZE) {
    event.preventDefault();
    return warn(words.threeChosen);
  }
  if ($("#status.warning")) $("#status").replaceWith(prompt.cloneNode(true));
  sound("select");
  updatePassButton();
  save(KEY, { revision: revisionOf($("#table")), cards: chosenCards() });
}

function restore() {
  const saved = load(KEY);
  if (saved?.revision !== revisionOf($("#table"))) return;
  for (const input of $$("#hand input")) input.checked = saved?.cards?.includes?.(input.value);
}

function onShown() {
  prompt = $("#status").cloneNode(true);
  if (prompt.matches(".warning")) Object.assign(prompt, { className: "", textContent: words.choose });
  restore();
  updatePassButton();
}

document.addEventListener("table:shown", onShown);
onShown();

function raise(event, held) {
  event.preventDefault();
  $(".raised")?.classList.remove("raised");
  held.classList.add("raised");
  sound("select");
  say(words.confirm.replace("{card}", $(".card", held).getAttribute("aria-label")));
}

// Undo stays where it is, so a second tap on it is meant.
const debounce = (control) => control?.id === "undo" || ignoreRepeats();

// While the table is busy a tap skips ahead, and only the tools also do their work.
function onBusyTap(event) {
  const { target, defaultPrevented: isIgnored } = event;
  const tool = target.closest(".tools button");
  if (target.closest("#hand")) ignoreBeat();
  else debounce(tool);
  skipAhead(event);
  if (!target.closest(":is(.tools, .marks) a")) swallow(event);
  if (tool && !isIgnored) clickWhenIdle(tool);
}

function onTap(event) {
  if (!event.target.closest("#table")) return;
  if (wasBusyAt(event)) return onBusyTap(event);
  const control = event.target.closest("button, input[name=card]");
  if (!control || event.defaultPrevented) return;
  if (control.type === "checkbox") return select(event);
  if (control.matches("[aria-disabled=true]:not(#undo)")) {
    event.preventDefault();
    return warn((control.closest("[data-why]") ?? $("#hand"))?.dataset.why);
  }
  if (options.confirm === "on" && control.matches(".held:not(.raised)")) return raise(event, control);
  debounce(control);
}

const forcedCard = () =>
  options.autoplay === "on" &&
  !isBusy() &&
  !$("#status:is(.warning, .advice:not(.caption)), #sheet:is([open], [aria-busy])") &&
  $("#hand[data-forced] .held:not([aria-disabled])");

async function playForcedCard() {
  const card = forcedCard();
  if (!card) return;
  await wait(450, $("#status.caption") ? TIP_READING_MS : 0);
  if (card === forcedCard()) card.form.requestSubmit(card);
}

addEventListener("click", onTap, true);
document.addEventListener("table:shown", playForcedCard);
document.addEventListener("table:ready", playForcedCard);
new MutationObserver(playForcedCard).observe($("#sheet"), { attributes: true });
playForcedCard();
