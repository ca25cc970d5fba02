// Follows a shared table: one request stays open, and comes back when anything has happened.
import { $, $$ } from "./dom.js";
import { react } from "./motion.js";
import { isBusy, parseTable, revisionOf, swap } from "./swap.js";
import { idle, receive } from "./busy.js";
import { announce, sound } from "./status.js";

const HELD_FOR = 35000; // the server answers within 25 s, so after this the connection is dead
const RETRY = 2000;
const title = document.title;
const cutOff = $("#cut-off");
let asking;
let wasDue = true; // a page that has just loaded makes no sound

const stateOf = () => `${new URLSearchParams($$("#table [data-state]").map(({ name, value }) => [name, value]))}`;
const questionOf = (table) => [revisionOf(table), table.dataset.phase, "waiting" in table.dataset].join();

const pause = (ms) =>
  new Promise((resume) => {
    asking.signal.onabort = resume;
    setTimeout(resume, ms);
  });

// A screen that has fallen behind is shown every trick, but quickly.
async function actOut(table) {
  const page = document.documentElement.dataset;
  const { speed } = page;
  const isHurried = "behind" in table.dataset && speed !== "instant";
  if (isHurried) page.speed = "fast";
  await receive(table);
  if (isHurried && page.speed === "fast") page.speed = speed;
}

// The name field stays in the page, or a phone's keyboard would close under the visitor's thumbs.
function showSeats(table) {
  for (const part of [".panel header", ".present", "[name=mark]", "[name=seen]"]) $(`#table ${part}`).replaceWith($(part, table));
}

// News that moves no card must not interrupt a tap, or have the screen reader start again.
function show(table) {
  if ($("#cues", table) || questionOf(table) !== questionOf($("#table"))) return actOut(table);
  if (table.dataset.phase === "join") return showSeats(table);
  const before = $("#status").textContent;
  const raised = $(".raised")?.id;
  swap(table);
  if (raised) $(`#${raised}`).classList.add("raised");
  if ($("#status").textContent !== before) announce($("#status").textContent);
}

// After a failure it asks not to be held, so as to know at once that the line is back.
async function ask(state) {
  const isBrief = document.hidden || !cutOff.hidden;
  const { signal } = (asking = new AbortController());
  const timer = setTimeout(() => asking.abort(), HELD_FOR);
  try {
    const response = await fetch(`${$("#table").action}follow/?${state}${isBrief ? "&hidden" : ""}`, { signal });
    const table = parseTable(await response.text());
    return { table, status: response.status, wait: 1000 * response.headers.get("Retry-After") };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

async function follow() {
  for (;;) {
    await idle();
    const state = stateOf();
    const { table, status, wait } = await ask(state);
    if (asking.signal.aborted) continue;
    if (status === 404) return location.reload();
    cutOff.hidden = Boolean(table) || status === 204;
    if (!table) await pause(wait || (cutOff.hidden ? 0 : RETRY));
    else {
      await idle();
      // A move of our own may have brought the same news meanwhile.
      if (state === stateOf()) await show(table);
    }
  }
}

function tellNews() {
  for (const { dataset } of $$("#table [data-news]")) {
    announce(dataset.news);
    if (dataset.reaction && $("#trick")) react(dataset.reacts, dataset.reaction);
    delete dataset.news;
  }
}

function tellTurn() {
  if (isBusy()) return;
  const { due } = $("#table").dataset;
  document.title = due ? `${due} · ${title}` : title;
  if (due && !wasDue) sound("turn", true);
  wasDue = Boolean(due);
}

function offerSharing() {
  for (const button of $$("[data-share][data-copy]")) {
    button.hidden = false;
    if (!navigator.share) continue;
    const url = document.getElementById(button.dataset.copy).value;
    button.onclick = () => navigator.share({ url }).catch(() => {});
    $("span", button).textContent = button.dataset.share;
    delete button.dataset.copy;
  }
}

// The others see the game and the level as soon as the host picks them. Dealing sends them again.
document.addEventListener("change", ({ target }) => {
  if (!target.matches(".lobby [type=radio]")) return;
  const body = new FormData(target.form);
  body.set("do", "set-up");
  fetch(target.form.action, { method: "POST", body, redirect: "manual" }).catch(() => {});
});

// What the sheet of house rules says is the later choice.
$("#sheet").addEventListener("submit", () => $(".lobby") && $("#table").reset());
$("#sheet").addEventListener("toggle", ({ target }) => target.scrollIntoView({ block: "nearest" }), true);

// A phone that has slept, or changed networks, loses its open request without a word.
const askAgain = () => asking?.abort();
addEventListener("online", askAgain);
addEventListener("pageshow", ({ persisted }) => persisted && askAgain());
document.addEventListener("visibilitychange", askAgain);
document.addEventListener("options:saved", askAgain); // the open request has the old ones
document.addEventListener("table:ready", tellTurn);
for (const tell of [tellNews, tellTurn, offerSharing]) {
  document.addEventListener("table:shown", tell);
  tell();
}
$("#sheet").addEventListener("htmx:afterSwap", offerSharing);
follow();
