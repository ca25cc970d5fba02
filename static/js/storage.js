// Storage may be blocked or hold anything. A choice then lasts until the page is left.
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {}
}

export function save(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify({ version: 1, ...value }));
  } catch {}
}
