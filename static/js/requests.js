// A move's journey to the server and back. Sending it twice is safe: the server knows a repeat.
import { launch, perform, recall } from "./director.js";
import { $ } from "./motion.js";
import { skip, stopSkipping } from "./pace.js";
import { chosenCards } from "./selection.js";
import { isBusy, parseTable, revisionOf, swap } from "./stage.js";
import { say, warn } from "./voice.js";

export const DOUBLE_TAP = 450;
const BEFORE_A_RESULT = 1000; // its buttons appear under a finger that may still be tapping to skip
const SLOW = 1500;
const RETRY_STATUSES = [0, 502, 503, 504];
const RETRY_DELAYS = [400, 1000, 2000, 4000];
const TROUBLE = "The server could not do that, and nothing changed. Please try again.";

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let lastTap = -Infinity;
let move; // the one under way

// The table stays busy just after a tap, so the second half of a double tap can play nothing.
export function noteTap(event) {
  if (event.detail) lastTap = performance.now();
}

// Says whether it skipped.
export function hurry(event) {
  if (!move || move.isShown || performance.now() - lastTap < DOUBLE_TAP) return false;
  noteTap(event);
  skip();
  return true;
}

// Resolves when the table is at rest, or soon anyway if the server is silent.
export async function rest() {
  if (!move) return;
  if (!move.isShown) skip();
  await Promise.race([move.done, sleep(SLOW)]);
}

export function send(path, values) {
  const request = { source: "#voice", target: "#table", swap: "outerHTML", values };
  htmx.ajax("POST", path, request).catch(() => {}); // afterRequest deals with a failure
}

export async function refresh(evenIfUnchanged) {
  if (evenIfUnchanged) await rest();
  const table = $("#table");
  const chosen = new URLSearchParams(chosenCards().map((code) => ["card", code]));
  try {
    const response = await fetch(`${table.action}?${chosen}`, { headers: { "HX-Request": true } });
    const next = parseTable(await response.text());
    if (!next || isBusy() || table !== $("#table")) return;
    if (evenIfUnchanged || revisionOf(next) !== revisionOf(table)) swap(next);
  } catch {
    // Offline. The next tap will say so.
  }
}

function begin({ triggeringEvent }) {
  move = { tries: 0 };
  move.done = new Promise((resolve) => (move.end = resolve));
  $("#table").setAttribute("aria-busy", true);
  const button = triggeringEvent?.submitter;
  if (button?.name === "card") launch(button);
}

async function finish(showing) {
  try {
    await showing;
  } finally {
    move.isShown = true;
    stopSkipping();
    const guard = lastTap + ($(".result") ? BEFORE_A_RESULT : DOUBLE_TAP) - performance.now();
    if (guard > 0) await sleep(guard);
    $("#table").setAttribute("aria-busy", false);
    move = void move.end();
    document.dispatchEvent(new Event("table:ready"));
  }
}

function retry({ path, formData }, reason) {
  if ($("#status").textContent !== reason) say(reason, "warning");
  const timer = setTimeout(() => move.again(), RETRY_DELAYS[move.tries++] ?? RETRY_DELAYS.at(-1));
  move.again = () => {
    clearTimeout(timer);
    move.again = null;
    send(path, formData);
  };
}

function onMove(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) => {
    if (event.detail.target?.id === "table") listener(event.detail, event);
  });
}

onMove("beforeRequest", ({ requestConfig, elt }, event) => {
  if (move && elt.id === "table") return event.preventDefault();
  if (!move) begin(requestConfig);
  if (!move.tries) move.slow = setTimeout(say, SLOW, "Slow connection. Still waiting…", "warning");
});

onMove("beforeSwap", (detail) => Object.assign(detail, { shouldSwap: false, isError: false }));

onMove("afterRequest", ({ xhr, requestConfig }) => {
  // htmx tells of an answer again if the form that asked has left the page.
  if (!move || move.answer === xhr) return;
  move.answer = xhr;
  clearTimeout(move.slow);
  const table = parseTable(xhr.responseText);
  if (table) return finish(perform(table));
  const sentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.responseText;
  if (RETRY_STATUSES.includes(xhr.status)) {
    return retry(requestConfig, sentence || "No connection. Your move is kept: trying again…");
  }
  finish(recall().then(() => warn(sentence || TROUBLE)));
});

addEventListener("online", () => move?.again?.());
addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => (document.hidden ? rest() : refresh()));
