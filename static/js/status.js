// What the table says: on the status line, to a screen reader, and in sound.
import { $ } from "./dom.js";
import { isSkipping } from "./motion.js";
import { load, save } from "./storage.js";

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

// A browser plays no sound before the first press, so the sounds are not loaded sooner.
const loadSounds = () => import("./sound.js").catch(() => {});
addEventListener("pointerdown", loadSounds, { once: true });

export function sound(name, evenIfUnseen) {
  if (!isMuted() && (evenIfUnseen || !isSkipping())) loadSounds().then((sounds) => sounds?.play(name));
}

const restoreMute = () => mute.setAttribute("aria-pressed", load(KEY)?.muted === true);

restoreMute();
addEventListener("storage", restoreMute);
mute.hidden = false;
mute.addEventListener("click", () => {
  mute.setAttribute("aria-pressed", !isMuted());
  announce(isMuted() ? words.soundOff : words.soundOn);
  save(KEY, { muted: isMuted() });
});
