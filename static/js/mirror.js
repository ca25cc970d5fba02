// Keeps a copy of the player's records in localStorage. See docs/players.md.
const EMPTY = { format: "hearts-statistics", version: 3, revision: "", records: [] };
const UNREADABLE = [413, 422];
const NEWER = 409;

const idOf = (record) => record[1];

// Null for what only the server can read.
export function parse(text) {
  try {
    const copy = JSON.parse(text);
    return copy.version === EMPTY.version && copy.player && copy.records.every(idOf) ? copy : null;
  } catch {
    return null;
  }
}

function post(url, text) {
  const body = new FormData();
  body.set("csrfmiddlewaretoken", document.querySelector("[name=csrfmiddlewaretoken]").value);
  body.set("stats", text);
  return fetch(url, { method: "POST", body });
}

function updated(copy, { player, generation, revision, removed, drop, add }) {
  const dropped = new Set(drop);
  const records = copy.records.filter((record) => !dropped.has(idOf(record)));
  for (const [index, record] of add) records.splice(index, 0, record);
  return { ...EMPTY, player, generation, revision, removed: removed ?? copy.removed, records };
}

async function sync(page, isForced, wanted = []) {
  const text = localStorage.getItem(page.key);
  const copy = text ? parse(text) : EMPTY;
  if (copy?.revision === page.revision && !isForced) return;

  const asked = new Set(wanted);
  const records = copy?.records.filter((record) => asked.has(idOf(record)));
  const held = copy?.records.map(idOf);
  const response = await post(page.url, copy ? JSON.stringify({ ...copy, held, records }) : text);
  if (response.status === NEWER) return "newer";
  // Another tab may have written a later copy.
  if (localStorage.getItem(page.key) !== text) return sync(page, true);
  if (text && UNREADABLE.includes(response.status)) {
    localStorage.setItem(`${page.key}unreadable-${Date.now()}`, text);
    localStorage.removeItem(page.key);
    return sync(page);
  }
  // Throws for any other answer, such as a sign-in page.
  const update = await response.json();
  if (update.wanted.length) return sync(page, true, wanted.concat(update.wanted));

  if (!update.player) localStorage.removeItem(page.key);
  else localStorage.setItem(page.key, JSON.stringify(updated(copy ?? EMPTY, update)));
  if (update.revision === page.revision) return;
  page.revision = update.revision;
  return "restored";
}

// Never throws: blocked storage or a lost connection must not stop play.
export async function mirror(isForced = false) {
  const element = document.getElementById("mirror");
  try {
    return element && (await sync(element.dataset, isForced));
  } catch (error) {
    return error instanceof DOMException ? "blocked" : "offline";
  }
}

export const firstSync = mirror();
document.addEventListener("table:shown", () => mirror());
