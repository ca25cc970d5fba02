// The table shows one thing at a time, and is busy until the presses made meanwhile have died down.
import { playCues } from "./playback.js";
import { $ } from "./dom.js";
import { skip, stopSkipping } from "./motion.js";
import { DOUBLE_TAP, lastPress } from "./debounce.js";
import { isBusy, revisionOf } from "./swap.js";

export const SLOW = 1500;
const BEFORE_A_RESULT = 1000; // its buttons appear under a finger that may still be tapping to skip

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const jobs = [];
let began; // of the job under way

export async function idle() {
  while (isBusy()) await new Promise((ready) => document.addEventListener("table:ready", ready, { once: true }));
}

async function calm() {
  if ($(".result")) await sleep(DOUBLE_TAP);
  for (let press; press !== lastPress && !jobs.length; ) {
    press = lastPress;
    const left = press.at + ($(".result") ? BEFORE_A_RESULT : DOUBLE_TAP) - performance.now();
    if (left > 0 && press.isSpent) await sleep(left);
  }
  if (!jobs.length) lastPress.isSpent = false; // an idle table takes any press
}

// Runs `job` after those before it, and resolves when the table is idle.
export async function occupy(job) {
  jobs.push(job);
  if (isBusy()) return idle();
  $("#table").setAttribute("aria-busy", true);
  while (jobs.length) {
    began = performance.now();
    const isQuiet = await jobs.shift()().catch(reportError);
    began = undefined;
    stopSkipping();
    if (!isQuiet) await calm();
  }
  $("#table").setAttribute("aria-busy", false);
  document.dispatchEvent(new Event("table:ready"));
}

// Acts out a `#table` element that nobody here asked for. One that moves no card and asks
// nothing new is quiet: it interrupts no tap.
export const receive = (table) =>
  occupy(async () => {
    const isQuiet = !$("#cues", table) && revisionOf(table) === revisionOf($("#table"));
    if (!isQuiet) lastPress.isSpent = true;
    await playCues(table);
    return isQuiet;
  });

// A press while the table is busy skips ahead. Says whether cards were moving.
export function hurry() {
  if (performance.now() - began >= DOUBLE_TAP) skip();
  return began !== undefined;
}

// Resolves when the table is idle, or soon anyway if the server is silent.
export async function rest() {
  if (began !== undefined) skip();
  await Promise.race([idle(), sleep(SLOW)]);
}

// A tool or a shortcut waits its turn, and lapses if a result has appeared by then.
export async function pressInTurn(control) {
  const wasPlaying = $("#hand");
  do await rest();
  while (isBusy() && !control.href);
  if (!wasPlaying || $("#hand")) (document.getElementById(control.id) ?? control).click();
}
