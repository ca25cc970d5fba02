// Asks for one judgement after another until the review is whole, and waits when told to.
import { announce, byId, replaceById, wordsOf } from "./review-parts.js";
import { currentFrame, redraw } from "./review-replay.js";

const ATTEMPTS = 8;
const LONGEST_PAUSE_SECONDS = 8;
const TIMEOUT_MS = 15000;

const form = byId("judge");
const isComplete = () => "complete" in byId("summary").dataset;
const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

// Resolves to the new parts as `html`, or to the `trouble` and how many seconds to `wait`.
async function ask() {
  const body = new URLSearchParams(new FormData(form));
  body.set("shown", byId("summary").dataset.judged);
  try {
    const response = await fetch(form.action, { method: "POST", body, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const text = await response.text();
    if (response.ok && text.includes('id="summary"')) return { html: text };
    if (response.status === 403) return { trouble: "Allow cookies for this site, then reload the page.", isFinal: true };
    // A proxy's own error page is not fit to show.
    const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
    return {
      trouble: isOurs ? text : "The server could not judge this decision.",
      wait: Number(response.headers.get("Retry-After")),
    };
  } catch {
    return { trouble: "The server cannot be reached." };
  }
}

function showParts(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const frame = currentFrame();
  replaceById(holder.content);
  if (currentFrame() !== frame) redraw();
}

async function keepAsking() {
  form.classList.remove("stalled");
  let failures = 0;
  while (!isComplete()) {
    const { html, trouble, wait, isFinal } = await ask();
    failures = html ? 0 : failures + 1;
    if (isFinal || failures === ATTEMPTS) {
      byId("trouble").textContent = trouble;
      form.classList.add("stalled");
      return;
    }
    byId("trouble").textContent = html ? "" : `${trouble.replace(/ Try again.*/, "")} The review will carry on by itself.`;
    if (html) showParts(html);
    else await pause(wait || Math.min(2 ** (failures - 1), LONGEST_PAUSE_SECONDS));
  }
  form.remove();
  announce(`The review is ready. ${wordsOf(byId("summary"))}`);
}

export function judgeAll() {
  if (!form) return;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    keepAsking();
  });
  keepAsking();
}
