// Taps on the table: choosing three cards to pass, or one to play. The server has already said which cards are legal, and why.
import { $, $$ } from "./dom.js";
import { wait } from "./motion.js";
import { spendPress, swallow } from "./debounce.js";
import { isBusy, revisionOf } from "./swap.js";
import { hurry, pressInTurn } from "./busy.js";
import { say, sound, warn, words } from "./status.js";

const options = document.documentElement.dataset;
const KEY = "hearts:pass";
const PASS_SIZE = 3;
let prompt;

const chosenCards = () => $$("#hand :checked").map((input) => input.value);

function armPass() {
  $("#primary.pass")?.setAttribute("aria-disabled", chosenCards().length !== PASS_SIZE);
}

function select(event) {
  if (chosenCards().length > PASS_SIZE) {
    event.preventDefault();
    return warn(words.threeChosen);
  }
  if ($("#status.warning")) $("#status").replaceWith(prompt.cloneNode(true));
  sound("select");
  armPass();
  // Kept for a reload. Where storage is blocked, the choice is merely made again.
  try {
    const revision = revisionOf($("#table"));
    localStorage.setItem(KEY, JSON.stringify({ version: 1, revision, cards: chosenCards() }));
  } catch {}
}

function restore() {
  try {
    const { revision, cards } = JSON.parse(localStorage.getItem(KEY));
    if (revision !== revisionOf($("#table"))) return;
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

function raise(event, held) {
  event.preventDefault();
  $(".raised")?.classList.remove("raised");
  held.classList.add("raised");
  sound("select");
  say(words.confirm.replace("{card}", $(".card", held).getAttribute("aria-label")));
}

// Undo stays where it is, so tapping it again means it again.
const spendOn = (control) => control?.id === "undo" || spendPress();

// While the table is busy a tap skips ahead, and only the tools also do their work.
function interrupt(event) {
  const isEcho = event.defaultPrevented;
  const tool = event.target.closest(".tools button");
  spendOn(tool);
  hurry();
  if (!event.target.closest(":is(.tools, .marks) a")) swallow(event);
  if (tool && !isEcho) pressInTurn(tool);
}

function onTap(event) {
  if (!event.target.closest("#table")) return;
  if (isBusy()) return interrupt(event);
  const control = event.target.closest("button, input[name=card]");
  if (!control || event.defaultPrevented) return;
  if (control.type === "checkbox") return select(event);
  if (control.matches("[aria-disabled=true]:not(#undo)")) {
    event.preventDefault();
    return warn((control.closest("[data-why]") ?? $("#hand"))?.dataset.why);
  }
  if (options.confirm === "on" && control.matches(".held:not(.raised)")) return raise(event, control);
  spendOn(control);
}

const forcedCard = () =>
  options.autoplay === "on" &&
  !isBusy() &&
  !$("#status:is(.warning, .advice), #sheet:is([open], [aria-busy])") &&
  $("#hand[data-forced] .held:not([aria-disabled])");

async function playForcedCard() {
  const card = forcedCard();
  if (!card) return;
  await wait(450);
  if (card === forcedCard()) card.form.requestSubmit(card);
}

addEventListener("click", onTap, true);
document.addEventListener("table:shown", playForcedCard);
document.addEventListener("table:ready", playForcedCard);
new MutationObserver(playForcedCard).observe($("#sheet"), { attributes: true });
playForcedCard();
