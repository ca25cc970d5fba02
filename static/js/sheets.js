// Opens ordinary pages in a dialog over the table.
import { $ } from "./dom.js";
import { spendPress } from "./debounce.js";
import { ask, isAway, refresh, send } from "./requests.js";
import { attempt, retry } from "./retrying.js";
import { isBusy } from "./swap.js";
import { rest, SLOW } from "./busy.js";
import { warn, words } from "./status.js";

const sheet = $("#sheet");
let wanted, unsaved, saving;

async function withSign(work) {
  const sign = Object.assign(document.createElement("p"), { className: "slow", role: "alert", textContent: words.slow });
  const timer = setTimeout(() => (sheet.open ? sheet : document.body).append(sign), SLOW);
  const answer = await work;
  clearTimeout(timer);
  sign.remove();
  return answer;
}

function fail({ status, sentence }) {
  sheet.close();
  // If a move is being retried, the status line says so.
  if (status || !isBusy()) warn(sentence || (status ? words.failed : words.offline));
}

async function load(link) {
  await Promise.all([rest(), saving]);
  const level = $("#table [name=level]:checked");
  return attempt(ask("GET", link.href, level ? { level: level.value } : {}));
}

async function open(link) {
  const wasOpen = sheet.open;
  spendPress();
  sheet.setAttribute("aria-busy", true);
  const loading = (wanted = withSign(load(link)));
  const answer = await loading;
  if (loading !== wanted) return;
  sheet.removeAttribute("aria-busy");
  if (wasOpen && !sheet.open) return;
  if (!answer.text.includes('id="sheet-title"')) return fail(answer);
  htmx.swap(sheet, answer.text, { swapStyle: "innerHTML", settleDelay: 0 });
  if (!sheet.open) sheet.showModal();
  spendPress();
  sheet.scrollTop = 0;
  $("#sheet-title").focus();
}

function close() {
  spendPress();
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
    open(link);
  } else if (target.closest("[data-close]") || isOutsideSheet(event)) {
    if (target.closest("a")) event.preventDefault();
    close();
  }
});

// The control that opened the sheet may have been swapped away since.
sheet.addEventListener("close", () => {
  if (document.activeElement !== document.body && !sheet.contains(document.activeElement)) return;
  ($("#hand [name=card]:not([aria-disabled])") ?? $("#primary"))?.focus();
});

// A form for this table is a move. One for another table simply goes to that table's page.
sheet.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-at-table]") || form.action !== $("#table").action) return;
  event.preventDefault();
  close();
  document.activeElement.blur();
  send(form.action, new FormData(form, event.submitter));
});

// One request at a time, as each answer sets the options' cookie.
async function saveOptions() {
  while (unsaved) {
    const request = unsaved;
    unsaved = null;
    const answer = await withSign(retry(request, isAway));
    if (answer.status !== 204) fail(answer);
    else if (!unsaved) await refresh(true);
  }
  saving = null;
}

sheet.addEventListener("htmx:confirm", (event) => {
  const form = event.target;
  if (form.id !== "options") return;
  event.preventDefault();
  unsaved = ask("POST", form.action, new FormData(form));
  saving ??= saveOptions();
});

document.addEventListener("options:saved", ({ detail: { elt, ...data } }) => {
  Object.assign(document.documentElement.dataset, data);
  $("[name=theme-color]").content = getComputedStyle(document.body).getPropertyValue("--felt-deep");
});
