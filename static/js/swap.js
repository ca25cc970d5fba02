// Swaps in a table from the server, keeping the focus and any unsent input.
import { $, $$ } from "./dom.js";

export const parseTable = (html) => $("#table", new DOMParser().parseFromString(html, "text/html"));
export const revisionOf = (table) => $("[name=revision]", table)?.value;
export const isBusy = () => $("#table").getAttribute("aria-busy") === "true";

export function swap(table) {
  const was = document.activeElement;
  const hadFocus = was === document.body || $("#table").contains(was);
  const inputs = revisionOf(table) === revisionOf($("#table")) ? $$("#table input") : [];
  table.setAttribute("aria-busy", isBusy());
  htmx.swap("#table", table.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
  inputs.forEach(keepInput);
  document.dispatchEvent(new Event("table:shown"));
  if (hadFocus) focusOn(was.id);
}

function keepInput(old) {
  const isTyped = old.type === "text";
  const input = $$("#table input").find(({ name, value }) => name === old.name && (isTyped || value === old.value));
  if (input && old.checked !== old.defaultChecked) input.checked = old.checked;
  if (input && isTyped && old.value !== old.defaultValue) input.value = old.value;
}

function focusOn(id) {
  const same = id && id !== "hand" && id !== "primary" && document.getElementById(id);
  const choice = $("#hand button.suggested") || same || $("#hand [name=card]:not([aria-disabled])");
  (choice || $("#primary") || $("#hand"))?.focus({ preventScroll: true });
}
