// Taps on the table. The server has already said which cards are legal, and why.
import { $ } from "./motion.js";
import { wait } from "./pace.js";
import { spendPress, swallow } from "./presses.js";
import { select } from "./selection.js";
import { isBusy } from "./stage.js";
import { hurry, pressInTurn } from "./turns.js";
import { say, sound, warn, words } from "./voice.js";

const options = document.documentElement.dataset;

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
