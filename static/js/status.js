// What the table says: on the status line, to a screen reader, and in sound.
import { $ } from "./dom.js";
import { isSkipping } from "./motion.js";
import { play } from "./sound.js";

const KEY = "hearts:sound";
const LINES_KEPT = 20;
export const words = $("#templates").dataset;
const mute = $("#mute");
const isMuted = () => mute.getAttribute("aria-pressed") === "true";

export function announce(text) {
  if (!text) return;
  const log = $("#announcements");
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.children.length > LINES_KEPT) log.firstChild.remove();
}

export function display(text, tone = "") {
  Object.assign($("#status"), { textContent: text, className: tone });
}

export function say(text, tone) {
  display(text, tone);
  announce(text);
}

export function warn(text) {
  say(text, "warning");
  sound("refuse");
}

export function sound(name, evenIfUnseen) {
  if (!isMuted() && (evenIfUnseen || !isSkipping())) play(name);
}

// Storage may be blocked or hold anything. The button then works for this visit alone.
function recallMute() {
  try {
    mute.setAttribute("aria-pressed", JSON.parse(localStorage.getItem(KEY)).muted === true);
  } catch {}
}

recallMute();
addEventListener("storage", recallMute);
mute.hidden = false;
mute.addEventListener("click", () => {
  mute.setAttribute("aria-pressed", !isMuted());
  announce(isMuted() ? words.soundOff : words.soundOn);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, muted: isMuted() }));
  } catch {}
});
