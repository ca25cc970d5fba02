// Steps through the hand by tap, swipe or arrow key.
import { announce, byId, replaceById, wordsOf } from "./review-parts.js";

const SWIPE_PIXELS = 48;
const NOTE_PIXELS = 200; // enough of the note to read its finding
const SETTLE_MS = 200; // Safari refuses a flood of history changes, as from a held key

const replay = byId("replay");
const ticks = [...byId("timeline").querySelectorAll("a")];
let current = Number(replay.dataset.current);
let hasChosen = "asked" in replay.dataset;
let settling;

export const currentFrame = () => byId(`frame-${current}`);

export function redraw() {
  const hadFocus = byId("note").contains(document.activeElement);
  replaceById(currentFrame().content.cloneNode(true));
  if (hadFocus) (byId("note").querySelector(".button") ?? ticks[current]).focus({ preventScroll: true });
}

function moveTo(step) {
  const focusFollows = ticks[current] === document.activeElement;
  ticks[current].removeAttribute("aria-current");
  ticks[step].setAttribute("aria-current", "step");
  replay.dataset.current = current = step;
  redraw();
  byId("board").classList.add("arriving");
  aim(byId("previous"), step - 1);
  aim(byId("next"), step + 1);
  if (focusFollows) ticks[step].focus({ preventScroll: true });
  centreTimeline();
}

// Once the hand is judged. A reader who has chosen a step is left on it.
export function openAt(step) {
  if (!hasChosen && step !== current) moveTo(step);
}

function show(step) {
  hasChosen = true;
  if (!ticks[step] || step === current) return;
  moveTo(step);
  revealNote();
  announce(wordsOf(byId("note")));
  clearTimeout(settling);
  settling = setTimeout(() => history.replaceState(null, "", `?trick=${step}`), SETTLE_MS);
}

function aim(button, step) {
  button.href = (ticks[step] ?? ticks[current]).href;
  button.setAttribute("aria-disabled", !ticks[step]);
}

function centreTimeline() {
  const timeline = byId("timeline");
  const tick = ticks[current].parentElement;
  timeline.scrollLeft = tick.offsetLeft + (tick.offsetWidth - timeline.clientWidth) / 2;
}

const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

function onClick(event) {
  const link = event.target.closest("a[href$='#replay']");
  if (!link || isModified(event)) return;
  event.preventDefault();
  show(Number(new URL(link.href).searchParams.get("trick")));
  if (!replay.contains(link)) bringIntoView();
}

const isBesideNote = () => getComputedStyle(replay).position === "sticky";

// Scrolling the column beside the board leaves the board still.
function revealNote() {
  const { top } = byId("note").getBoundingClientRect();
  if (isBesideNote() && (top < 0 || top > innerHeight - NOTE_PIXELS)) byId("note").scrollIntoView();
}

function bringIntoView() {
  ticks[current].focus({ preventScroll: true });
  if (isBesideNote()) revealNote();
  else replay.scrollIntoView();
}

function onKey(event) {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!direction || isModified(event) || event.target.matches("input")) return;
  event.preventDefault();
  show(current + direction);
}

function watchSwipes() {
  let start;
  replay.addEventListener("pointerdown", (event) => {
    start = event.pointerType === "touch" && event.target.closest("#board") ? event.clientX : undefined;
  });
  replay.addEventListener("pointerup", (event) => {
    const distance = start - event.clientX;
    if (Math.abs(distance) > SWIPE_PIXELS) show(current + Math.sign(distance));
  });
}

export function startReplay() {
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  watchSwipes();
  centreTimeline();
}
