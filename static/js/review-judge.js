// Asks for one judgement after another until the review is whole, and waits when told to.
import { retry } from "./retrying.js";
import { announce, byId, replaceById, wordsOf } from "./review-parts.js";
import { currentFrame, openAt, redraw } from "./review-replay.js";

const form = byId("judge");
const isComplete = () => "complete" in byId("summary").dataset;
const isJudgement = ({ status, text }) => status === 200 && text.includes('id="summary"');
// Only a fault of the request itself is not cured by waiting.
const isFinal = ({ status }) => status >= 400 && status < 500 && ![408, 429].includes(status);

async function ask(signal) {
  const body = new URLSearchParams(new FormData(form));
  body.set("shown", byId("summary").dataset.judged);
  const response = await fetch(form.action, { method: "POST", body, signal });
  return { status: response.status, headers: response.headers, text: await response.text() };
}

function tell(trouble) {
  if (byId("judge-status").textContent !== trouble) byId("judge-status").textContent = trouble;
}

function showParts(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const frame = currentFrame();
  replaceById(holder.content);
  if (currentFrame() !== frame) redraw();
}

async function keepAsking() {
  const words = byId("judge-status").dataset;
  form.classList.remove("stalled");
  while (!isComplete()) {
    tell("");
    const answer = await retry(
      ask,
      (each) => !isJudgement(each) && !isFinal(each),
      ({ status, sentence }) => tell(sentence || (status ? words.failed : words.offline)),
    );
    if (isFinal(answer)) {
      tell(answer.status === 403 ? words.cookies : answer.sentence || words.stopped);
      return form.classList.add("stalled");
    }
    showParts(answer.text);
  }
  form.remove();
  openAt(Number(byId("summary").dataset.turningPoint));
  announce([words.ready, ...["summary", "story", "note"].map((id) => wordsOf(byId(id)))].join(" "));
}

export function judgeAll() {
  if (!form) return;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    keepAsking();
  });
  keepAsking();
}
