// Opens ordinary pages in a dialog over the table.
import { skipToIdle, SLOW_MS } from "./busy.js";
import { ignoreRepeats } from "./debounce.js";
import { $ } from "./dom.js";
import { refresh, request, retry, send } from "./requests.js";
import { warn, words } from "./status.js";
import { isBusy } from "./swap.js";

const sheet = $("#sheet");
let wanted, unsaved, saving, goingBack;

async function withSlowSign(work) {
  const sign = Object.assign(document.createElement("p"), { className: "slow", role: "alert", textContent: words.slow });
  const timer = setTimeout(() => (sheet.open ? sheet : document.body).append(sign), SLOW_MS);
  const answer = await work;
  clearTimeout(timer);
  sign.remove();
  return answer;
}

function fail({ isLost, sentence }) {
  sheet.close();
  // If a move is being retried, the status line says so.
  if (!isLost || !isBusy()) warn(sentence || (isLost ? words.offline : words.failed));
}

async function load(url) {
  await Promise.all([skipToIdle(), saving]);
  const level = $("#table [name=level]:checked");
  return request("GET", url, level && { level: level.value });
}

async function open(url) {
  const wasOpen = sheet.open;
  ignoreRepeats();
  sheet.setAttribute("aria-busy", true);
  const loading = (wanted = withSlowSign(load(url)));
  const answer = await loading;
  await goingBack;
  if (loading !== wanted) return;
  sheet.removeAttribute("aria-busy");
  if (wasOpen && !sheet.open) return;
  if (!answer.text.includes('id="sheet-title"')) return fail(answer);
  htmx.swap(sheet, answer.text, { swapStyle: "innerHTML", settleDelay: 0 });
  if (!sheet.open) sheet.showModal();
  history[history.state?.sheet ? "replaceState" : "pushState"]({ sheet: url }, "");
  ignoreRepeats();
  sheet.scrollTop = 0;
  $("#sheet-title").focus();
}

function close() {
  ignoreRepeats();
  sheet.close();
}

function isOutsideSheet({ target, x, y }) {
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  return target === sheet && (x < left || x > right || y < top || y > bottom);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest("a[data-sheet]");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    open(link.href);
  } else if (target.closest("[data-close]") || isOutsideSheet(event)) {
    if (target.closest("a")) event.preventDefault();
    close();
  }
});

// An open sheet has one entry in the history, so that Back closes it and Forward opens it again.
addEventListener("popstate", ({ state }) => (state?.sheet ? open(state.sheet) : sheet.close()));

function leaveHistoryEntry() {
  if (sheet.open || !history.state?.sheet || goingBack) return;
  goingBack = new Promise((done) => addEventListener("popstate", () => done((goingBack = null)), { once: true }));
  history.back();
}

// A reload, or a return from a page that a sheet led to, shows the table.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sheet.close();
  leaveHistoryEntry();
});

sheet.addEventListener("close", () => {
  leaveHistoryEntry();
  // The control that opened the sheet may have been swapped away since.
  if (document.activeElement !== document.body && !sheet.contains(document.activeElement)) return;
  ($("#hand [name=card]:not([aria-disabled])") ?? $("#primary"))?.focus();
});

// A form for this table is a move. One for another table goes to that table's page.
sheet.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-at-table]") || form.action !== $("#table").action) return;
  event.preventDefault();
  close();
  document.activeElement.blur();
  send(form.action, new FormData(form, event.submitter));
});

// One request at a time, as each answer sets the options' cookie.
async function saveOptions(form) {
  while (unsaved) {
    const values = unsaved;
    unsaved = null;
    const answer = await withSlowSign(retry("POST", form.action, values));
    if (answer.status !== 204) fail(answer);
    else if (!unsaved) await refresh(true);
  }
  saving = null;
}

sheet.addEventListener("htmx:confirm", (event) => {
  const form = event.target;
  if (form.id !== "options") return;
  event.preventDefault();
  unsaved = new FormData(form);
  saving ??= saveOptions(form);
});

document.addEventListener("options:saved", ({ detail: { elt, ...data } }) => {
  Object.assign(document.documentElement.dataset, data);
  $("[name=theme-color]").content = getComputedStyle(document.body).getPropertyValue("--felt-deep");
});
