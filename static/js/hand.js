// Taps on the table. The server has already said which cards are legal, and why.
import { $ } from "./motion.js";
import { wait } from "./pace.js";
import { hurry, noteTap, rest } from "./requests.js";
import { select } from "./selection.js";
import { isBusy } from "./stage.js";
import { say, sound, warn } from "./voice.js";

const options = document.documentElement.dataset;

function raise(event, held) {
  event.preventDefault();
  $(".raised")?.classList.remove("raised");
  held.classList.add("raised");
  sound("select");
  say(`Tap the ${$(".card", held).getAttribute("aria-label")} again to play it.`);
}

// While cards are moving a tap skips ahead, and only the tools also do their work.
async function interrupt(event) {
  const { target } = event;
  if (!target.closest(":is(.tools, .marks) a")) event.preventDefault();
  const tool = target.closest(".tools button");
  if (!hurry(event) || !tool) return;
  await rest();
  if (!isBusy()) document.getElementById(tool.id)?.click();
}

function onTap(event) {
  if (!event.target.closest("#table")) return;
  if (isBusy()) return interrupt(event);
  const control = event.target.closest("button, input[name=card]");
  if (!control) return;
  if (control.type === "checkbox") return select(event);
  if (control.getAttribute("aria-disabled") === "true" && control.id !== "undo") {
    event.preventDefault();
    return warn($("#hand").dataset.why);
  }
  if (options.confirm === "on" && control.matches(".held:not(.raised)")) return raise(event, control);
  noteTap(event);
}

async function playForcedCard() {
  const card = $("#hand[data-forced] .held:not([aria-disabled])");
  if (options.autoplay !== "on" || !card || $("#status.warning, #status.advice, #finish")) return;
  await wait(450);
  if (card.isConnected && !isBusy()) card.form.requestSubmit(card);
}

document.addEventListener("click", onTap, true);
document.addEventListener("table:shown", () => isBusy() || playForcedCard());
document.addEventListener("table:ready", playForcedCard);
playForcedCard();
