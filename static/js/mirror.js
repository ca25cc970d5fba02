// Keeps a copy of the statistics in localStorage, and hands it back if the server lacks it.
const UNREADABLE = [413, 422];
const NEWER = 409;

function crc32(text) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 && 0xedb88320);
  }
  return `${~crc >>> 0}`;
}

export function handBack({ url }, stats) {
  const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
  return fetch(url, { method: "POST", body: new URLSearchParams({ csrfmiddlewaretoken, stats }) });
}

async function sync(page) {
  const { key, stats, earlier } = page;
  const held = localStorage.getItem(key);
  if (held === stats) return;
  if (!held || earlier.split(" ").includes(crc32(held))) {
    if (stats) localStorage.setItem(key, stats);
    return;
  }
  const response = await handBack(page, held);
  const merged = await response.text();
  if (response.status === NEWER) return "newer";
  if (UNREADABLE.includes(response.status)) {
    localStorage.setItem(`${key}unreadable-${crc32(held)}`, held);
    if (localStorage.getItem(key) === held) localStorage.setItem(key, stats);
  }
  // Anything else, such as a Wi-Fi sign-in page, is no answer.
  if (!merged.startsWith('{"format"')) return;
  page.stats = merged;
  // Another tab may have written something later meanwhile.
  if (localStorage.getItem(key) === held) localStorage.setItem(key, merged);
  if (merged !== stats) return "restored";
}

// Never throws: blocked storage or a lost connection must not stop play.
export async function mirror() {
  const element = document.getElementById("mirror");
  try {
    return element && (await sync(element.dataset));
  } catch (error) {
    return error instanceof DOMException ? "blocked" : "offline";
  }
}

export const firstSync = mirror();
document.addEventListener("table:shown", mirror);
