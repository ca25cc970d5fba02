// Keeps a shared table up to date: one request stays open, and is answered when anything changes.
import { $, $$ } from "./dom.js";
import { parseTable, revisionOf, swap } from "./swap.js";
import { idle, receive } from "./busy.js";
import { announce } from "./status.js";

const HELD_TIMEOUT = 30000; // the server answers a held request within 25 s
const BRIEF_TIMEOUT = 10000;
const RETRY_PAUSE = 2000;
const LONGEST_PAUSE = 30000; // after 40 s of silence a person is shown as away
const HOUR = 3600000;

const cutOff = $("#cut-off");
let controller;
let quietSince = Date.now();

const stateOf = () => `${new URLSearchParams($$("#table [data-state]").map(({ name, value }) => [name, value]))}`;
const cursorOf = (table) => $("[name=seen]", table).value;
const questionOf = (table) => [revisionOf(table), table.dataset.phase, "waiting" in table.dataset].join();

// A hidden tab asks less often the longer no card has moved, as a tunnel may have a quota of requests.
function hiddenPause() {
  const quiet = Date.now() - quietSince;
  if (!document.hidden) return 0;
  return quiet < HOUR ? Math.min(quiet / 10, LONGEST_PAUSE) : quiet / 10;
}

const pause = (ms) =>
  new Promise((resume) => {
    controller.signal.onabort = resume;
    setTimeout(resume, ms);
  });

// A screen that has fallen behind is shown every trick, but quickly.
async function animate(table) {
  const page = document.documentElement.dataset;
  const { speed } = page;
  const isHurried = "behind" in table.dataset && speed !== "instant";
  if (isHurried) page.speed = "fast";
  await receive(table);
  if (isHurried && page.speed === "fast") page.speed = speed;
}

// A change that moves no card must not interrupt a tap, or make the screen reader start again.
function swapQuietly(table) {
  const before = $("#status").textContent;
  const raised = $(".raised")?.id;
  swap(table);
  if (raised) $(`#${raised}`).classList.add("raised");
  if ($("#status").textContent !== before) announce($("#status").textContent);
}

// The answer is a whole table, or else out-of-band parts of the one on screen.
function show(html) {
  const table = parseTable(html);
  if (!table) return htmx.swap("#table", html, { swapStyle: "none" });
  if (cursorOf(table) !== cursorOf($("#table"))) quietSince = Date.now();
  const isQuiet = !$("#cues", table) && questionOf(table) === questionOf($("#table"));
  return isQuiet ? swapQuietly(table) : animate(table);
}

// After a failure it asks not to be held, so that it learns at once when the connection is back.
async function ask(state) {
  const isBrief = document.hidden || !cutOff.hidden;
  const request = (controller = new AbortController());
  const timer = setTimeout(() => request.abort("timeout"), isBrief ? BRIEF_TIMEOUT : HELD_TIMEOUT);
  try {
    const address = `${$("#table").action}follow/?${state}${isBrief ? "&hidden" : ""}`;
    const response = await fetch(address, { signal: request.signal });
    return { status: response.status, headers: response.headers, html: await response.text() };
  } catch {
    return { headers: new Headers(), html: "" };
  } finally {
    clearTimeout(timer);
  }
}

export async function follow() {
  for (;;) {
    await idle();
    const state = stateOf();
    const { status, headers, html } = await ask(state);
    if (controller.signal.reason === "restart") continue;
    // A proxy may answer with a 404 or a page of its own while the server restarts.
    if (status === 404 && headers.has("X-Hearts")) return location.reload();
    const hasChange = html.includes('id="follow-state"');
    cutOff.hidden = hasChange || status === 204;
    if (hasChange) {
      await idle();
      // The answer to a move of our own may have brought the same change meanwhile.
      if (state === stateOf()) await show(html);
    } else {
      controller = new AbortController();
      const asked = 1000 * headers.get("Retry-After") || (cutOff.hidden ? 0 : RETRY_PAUSE);
      await pause(Math.max(asked, hiddenPause()));
    }
  }
}

function restart() {
  quietSince = Date.now();
  controller?.abort("restart");
}

// A phone that has slept, or changed networks, loses its open request with no error.
addEventListener("online", restart);
addEventListener("pageshow", ({ persisted }) => persisted && restart());
document.addEventListener("visibilitychange", restart);
document.addEventListener("options:saved", restart); // the open request was sent with the old options
