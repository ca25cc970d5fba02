// Taps on the table. The server has already said which cards are legal, and why.
import { $, $$ } from "./motion.js";
import { wait } from "./pace.js";
import { hurry, noteTap } from "./requests.js";
import { isBusy } from "./stage.js";
import { say, sound, warn } from "./voice.js";

const PASS_SIZE = 3;
const options = document.documentElement.dataset;
const chosenCount = () => $$("#hand :checked").length;
let prompt;

function armPass() {
  $("#primary.pass")?.setAttribute("aria-disabled", chosenCount() !== PASS_SIZE);
}

function refuse(event, reason) {
  event.preventDefault();
  warn(reason);
}

function select(event) {
  if (chosenCount() > PASS_SIZE) {
    return refuse(event, "Three cards are chosen. Tap one of them to put it back.");
  }
  if ($("#status.warning")) $("#status").replaceWith(prompt.cloneNode(true));
  sound("select");
  armPass();
}

function raise(event, held) {
  event.preventDefault();
  $(".raised")?.classList.remove("raised");
  held.classList.add("raised");
  sound("select");
  say(`Tap the ${$(".card", held).getAttribute("aria-label")} again to play it.`);
}

function onTap(event) {
  const control = event.target.closest("#table :is(button, input[name=card])");
  if (isBusy()) {
    if (!event.target.closest("#table")) return;
    if (!event.target.closest("a")) event.preventDefault();
    return hurry(event);
  }
  if (!control) return;
  if (control.type === "checkbox") return select(event);
  const isBarred = control.getAttribute("aria-disabled") === "true";
  if (isBarred && control.id !== "undo") return refuse(event, $("#hand").dataset.why);
  if (options.confirm === "on" && control.matches(".held:not(.raised)")) return raise(event, control);
  noteTap(event);
}

async function playForcedCard() {
  const card = $("#hand[data-forced] .held:not([aria-disabled])");
  if (options.autoplay !== "on" || !card || $("#status.warning, #status.advice, #finish")) return;
  await wait(450);
  if (card.isConnected && !isBusy()) card.form.requestSubmit(card);
}

function onShown() {
  prompt = $("#status").cloneNode(true);
  armPass();
}

document.addEventListener("click", onTap, true);
document.addEventListener("table:shown", onShown);
document.addEventListener("table:shown", () => isBusy() || playForcedCard());
document.addEventListener("table:ready", playForcedCard);
onShown();
playForcedCard();
