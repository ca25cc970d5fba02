// The keyboard. A control names its own shortcut in `data-key`.
import { $, $$ } from "./motion.js";
import { hurry, rest } from "./requests.js";
import { isBusy } from "./stage.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const NO_MATCH_UNDER_WAY = "[data-kind=match]:is([data-phase=start], [data-phase=match-over])";

function moveInHand(event) {
  const cards = $$("#hand [name=card]");
  const here = cards.indexOf(event.target);
  const step = STEPS[event.key];
  const to = step ? (here < 0 ? 0 : (here + step) % cards.length) : { Home: 0, End: -1 }[event.key];
  if (to === undefined || !cards.length) return;
  event.preventDefault();
  cards.at(to).focus();
}

async function shortcut(key) {
  if (key !== "m") await rest();
  const dealsAtOnce = key === "n" && $(NO_MATCH_UNDER_WAY);
  (dealsAtOnce ? $("#primary") : $$("[data-key]").find((each) => each.dataset.key === key))?.click();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isTyping = target.matches("input:not([type=checkbox], [type=radio])");
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping || $("#sheet").open) return;
  const presses = key === "Enter" || key === " ";
  if (presses && (event.repeat || (isBusy() && !target.closest(".bar")))) event.preventDefault();
  if (event.repeat && !STEPS[key]) return;
  if (isBusy() && key !== "Shift") hurry(event);
  else if (key === "Enter" && target.type === "checkbox") {
    event.preventDefault();
    target.click();
  } else moveInHand(event);
  if (/^[a-z?]$/i.test(key) && document.documentElement.dataset.keys === "on") shortcut(key.toLowerCase());
});
