// Opens ordinary pages in a dialog over the table.
import { $ } from "./motion.js";
import { DOUBLE_TAP, refresh, rest, send } from "./requests.js";
import { isBusy } from "./stage.js";
import { warn } from "./voice.js";

const sheet = $("#sheet");
let openedAt;

async function open(address) {
  await rest();
  htmx.ajax("GET", address, { source: sheet, target: sheet }).catch(() => {});
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest("a[data-sheet]");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    open(link.href);
  } else if (target.closest("[data-close]") || isOutsideSheet(event)) {
    if (target.closest("a")) event.preventDefault();
    sheet.close();
  }
});

// The second half of a double tap on the opener must not close it again.
function isOutsideSheet({ target, x, y }) {
  if (target !== sheet || performance.now() - openedAt < DOUBLE_TAP) return false;
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

sheet.addEventListener("htmx:afterSwap", () => {
  if (!sheet.open) sheet.showModal();
  openedAt = performance.now();
  sheet.scrollTop = 0;
  $("#sheet-title").focus();
});

sheet.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) return;
  sheet.close();
  if (isBusy()) return; // a move is being retried, and the status line says so
  warn(detail.xhr.status ? "That did not work. Please try again." : "No connection. Please try again.");
});

// The control that opened the sheet may have been swapped away since.
sheet.addEventListener("close", () => {
  if (document.activeElement !== document.body && !sheet.contains(document.activeElement)) return;
  ($("#hand [name=card]:not([aria-disabled])") ?? $("#primary"))?.focus();
});

// From the daily or practice table, the form simply goes to the match's page.
sheet.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id !== "new-match" || form.action !== $("#table").action || isBusy()) return;
  event.preventDefault();
  sheet.close();
  document.activeElement.blur();
  send(form.action, new FormData(form));
});

document.addEventListener("options:saved", ({ detail: { elt, ...data } }) => {
  Object.assign(document.documentElement.dataset, data);
  $("[name=theme-color]").content = getComputedStyle(document.body).getPropertyValue("--felt-deep");
  refresh(true);
});
