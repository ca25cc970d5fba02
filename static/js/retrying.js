// Asks the server until it answers. A `request(signal)` resolves to `{ status, text, headers }`.
const PAUSES = [400, 1000, 2000, 4000];
const LEAST_PATIENCE = 8000;
const MOST_PATIENCE = 64000;
let patience = LEAST_PATIENCE;

// Status 0 is no answer. `sentence` is the server's own reason; a proxy's page is not fit to show.
export async function attempt(request) {
  const stop = new AbortController();
  const began = performance.now();
  const timer = setTimeout(() => stop.abort(), patience);
  const { status = 0, text = "", headers } = await request(stop.signal).catch(() => ({}));
  clearTimeout(timer);
  // Twice what this one took, so that a line on which every answer is late still gets through.
  patience = Math.min(Math.max(LEAST_PATIENCE, 2 * (performance.now() - began)), MOST_PATIENCE);
  const sentence = status !== 500 && headers?.get("Content-Type")?.startsWith("text/plain") && text;
  return { status, text, sentence, wait: 1000 * headers?.get("Retry-After") };
}

// Never gives up while `shouldRetry(answer)`, and calls `complain(answer)` before each pause.
export async function retry(request, shouldRetry, complain) {
  for (let tries = 0; ; tries++) {
    const answer = await attempt(request);
    if (!shouldRetry(answer)) return answer;
    complain?.(answer);
    await new Promise((resume) => {
      setTimeout(resume, answer.wait || (PAUSES[tries] ?? PAUSES.at(-1)));
      if (!answer.status) addEventListener("online", resume, { once: true });
    });
  }
}
