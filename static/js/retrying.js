// What to make of an htmx request's answer, and when to ask again.
const PAUSES_MS = [400, 1000, 2000, 4000];
const MIN_TIMEOUT_MS = 8000;
const MAX_TIMEOUT_MS = 64000;
let timeout = MIN_TIMEOUT_MS;

// A request gets twice the time that the last one took, so that a slow line still gets through.
export function limitTime(xhr) {
  const start = performance.now();
  const timer = setTimeout(() => xhr.abort(), timeout);
  xhr.addEventListener("loadend", () => {
    clearTimeout(timer);
    timeout = Math.min(Math.max(MIN_TIMEOUT_MS, 2 * (performance.now() - start)), MAX_TIMEOUT_MS);
  });
}

// `isLost` means no answer, or a proxy's. Our 404 has `X-Hearts`, and our 503 has `Retry-After`.
// `sentence` is our server's reason for a refusal.
export function answerOf(xhr) {
  const { status, responseText: text } = xhr;
  const header = (name) => xhr.getResponseHeader(name);
  const wait = 1000 * header("Retry-After");
  const isLost = status === 404 ? header("X-Hearts") !== "1" : !status || (status > 501 && !wait);
  const isRefusal = !isLost && status >= 400 && status !== 500;
  const sentence = isRefusal && header("Content-Type")?.startsWith("text/plain") && text;
  return { status, text, wait, isLost, sentence };
}

export const pauseAfter = ({ wait, isLost }, failures) =>
  new Promise((resume) => {
    setTimeout(resume, wait || (PAUSES_MS[failures] ?? PAUSES_MS.at(-1)));
    if (isLost) addEventListener("online", resume, { once: true });
  });
