// Runs the jobs that change the table one at a time, and marks it `aria-busy` meanwhile.
// After a job, the table stays busy while repeats of the last press are ignored (see debounce.js).
import { DOUBLE_TAP_MS, ignoreRepeats, isRepeat, lastPress } from "./debounce.js";
import { $ } from "./dom.js";
import { skip, stopSkipping } from "./motion.js";
import { playCues } from "./playback.js";
import { isBusy, revisionOf } from "./swap.js";

export const SLOW_MS = 1500;
const STALE_PRESS_MS = 250; // A press this soon after the new table was meant for the old one.
const RESULT_MS = 1000; // A result's buttons may appear under a finger that is tapping to skip.

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const jobs = [];
let jobStart, wake;
let readySince = 0;

export const wasBusyAt = ({ timeStamp }) => isBusy() || timeStamp < readySince;

export async function idle() {
  while (isBusy()) await new Promise((ready) => document.addEventListener("table:ready", ready, { once: true }));
}

function pauseLeft() {
  const { at, until } = lastPress;
  return Math.max(until, until && $(".result") ? at + RESULT_MS : 0) - performance.now();
}

// The table stays busy for as long as repeats of the last press are ignored.
async function waitForPause() {
  if ($(".result")) await sleep(DOUBLE_TAP_MS);
  const shownAt = performance.now();
  while (!jobs.length && pauseLeft() > 0) await new Promise((resolve) => setTimeout((wake = resolve), pauseLeft()));
  readySince = Math.max(shownAt, Math.min(lastPress.until, performance.now()));
}

// A player who moves on to another card or key has chosen it, and need not pause.
function onPressStart(event) {
  if (isRepeat(event) || event.timeStamp - lastPress.at < DOUBLE_TAP_MS) return;
  lastPress.until &&= lastPress.at + DOUBLE_TAP_MS;
  wake?.();
}

addEventListener("pointerdown", onPressStart, true);

// Resolves when the table is idle. A job that returns true is followed by no pause.
export async function enqueue(job) {
  jobs.push(job);
  wake?.();
  if (isBusy()) return idle();
  $("#table").setAttribute("aria-busy", true);
  while (jobs.length) {
    jobStart = performance.now();
    const isQuiet = await jobs.shift()().catch(reportError);
    if (!isQuiet && lastPress.until > jobStart) ignoreRepeats(STALE_PRESS_MS);
    jobStart = undefined;
    stopSkipping();
    if (!isQuiet) await waitForPause();
  }
  $("#table").setAttribute("aria-busy", false);
  document.dispatchEvent(new Event("table:ready"));
}

// Plays a `#table` element that no move here asked for. If it moves no card and asks nothing new,
// it interrupts no tap.
export const receive = (table) =>
  enqueue(async () => {
    const isQuiet = !$("#cues", table) && revisionOf(table) === revisionOf($("#table"));
    if (!isQuiet) ignoreRepeats(DOUBLE_TAP_MS, lastPress.at);
    await playCues(table);
    return isQuiet;
  });

// The second half of a double tap does not skip. Returns whether cards were moving.
export function skipAhead({ timeStamp }) {
  if (timeStamp - jobStart >= DOUBLE_TAP_MS) skip();
  wake?.();
  return jobStart !== undefined;
}

// Resolves when the table is idle, or soon anyway if the server is silent.
export async function skipToIdle() {
  if (jobStart !== undefined) skip();
  await Promise.race([idle(), sleep(SLOW_MS)]);
}

// The click is dropped if a result has appeared by then.
export async function clickWhenIdle(control) {
  const wasPlaying = $("#hand");
  do await skipToIdle();
  while (isBusy() && !control.href);
  if (!wasPlaying || $("#hand")) (document.getElementById(control.id) ?? control).click();
}
