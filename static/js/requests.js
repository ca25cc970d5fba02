// A move's journey to the server and back. Sending it twice is safe: the server knows a repeat.
import { launch, playCues, recall } from "./playback.js";
import { $, $$ } from "./dom.js";
import { attempt, retry } from "./retrying.js";
import { isBusy, parseTable, revisionOf, swap } from "./swap.js";
import { idle, occupy, rest, SLOW } from "./busy.js";
import { say, warn, words } from "./status.js";

export const isAway = ({ status, text }) => [0, 502, 503, 504].includes(status) && !parseTable(text);

// A request for `attempt` or `retry`. htmx queues by source, so each has its own.
export const ask = (verb, path, values) => async (signal) => {
  const source = $("#templates").appendChild(document.createElement("i"));
  let xhr;
  source.addEventListener("htmx:beforeSwap", ({ detail }) => {
    xhr = Object.assign(detail, { shouldSwap: false, isError: false }).xhr;
  });
  signal.onabort = () => htmx.trigger(source, "htmx:abort");
  await htmx.ajax(verb, path, { source, target: source, values }).finally(() => source.remove());
  return { status: xhr.status, text: xhr.responseText, headers: { get: (name) => xhr.getResponseHeader(name) } };
};

async function deliver(request) {
  const slow = setTimeout(say, SLOW, words.slow, "warning");
  const answer = await retry(request, isAway, ({ sentence }) => {
    clearTimeout(slow);
    const reason = sentence || words.retrying;
    if ($("#status").textContent !== reason) say(reason, "warning");
  });
  clearTimeout(slow);
  return { ...answer, table: parseTable(answer.text) };
}

export const send = (path, values, button) =>
  occupy(async () => {
    if (button?.name === "card") launch(button);
    // Only now: cards may have been shown since the form was sent.
    for (const { name, value } of $$("[data-state]")) values.set(name, value);
    const move = ask("POST", path, values);
    let { table, sentence } = await deliver(move);
    if (!table && !sentence) {
      // A proxy may fail after the move was saved. If so, its repeat fetches the cues.
      const now = (await deliver(ask("GET", $("#table").action))).table;
      if (now && revisionOf(now) !== revisionOf($("#table"))) table = (await deliver(move)).table ?? now;
      sentence = now ? words.unchanged : words.unsure;
    }
    await (table ? playCues(table) : recall().then(() => warn(sentence)));
  });

export async function refresh(evenIfUnchanged) {
  await idle();
  const table = $("#table");
  // A shared table follows its own changes, with their cues.
  if ($("[data-state]") && !evenIfUnchanged) return;
  const next = parseTable((await attempt(ask("GET", table.action, $("[name=watch]") ? { watch: "" } : {}))).text);
  if (isBusy() || table !== $("#table")) return evenIfUnchanged && refresh(true);
  if (next && (evenIfUnchanged || revisionOf(next) !== revisionOf(table))) swap(next);
}

// Left to itself, htmx sends the button that was last clicked or focused, not the submitter.
document.addEventListener("htmx:confirm", (event) => {
  const { elt, triggeringEvent } = event.detail;
  if (elt.id !== "table") return;
  event.preventDefault();
  const button = triggeringEvent.submitter;
  if (!isBusy()) send(button?.getAttribute("formaction") ?? elt.action, new FormData(elt, button), button);
});

addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => (document.hidden ? rest() : refresh()));
