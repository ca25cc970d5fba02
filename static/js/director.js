// Acts out the server's cues on the old table. The new one is swapped in only afterwards,
// so that no score or status can run ahead of its cards.
import { $, $$, box, burst, faceOf, flyFrom, flyTo, shower, slide, spare } from "./motion.js";
import { animate, stopSkipping, wait } from "./pace.js";
import { swap } from "./stage.js";
import { announce, display, say, sound } from "./voice.js";

const FLIGHT = 300;
const THOUGHT = 170;
const READING = 850;
const SHORTEST_READING = 400;

const placeOf = (seat) => box($(`#seat-${seat} .portrait`));

function giveTurn(seat) {
  $$(".seat").forEach((each) => each.classList.toggle("turn", each.id === `seat-${seat}`));
}

function lay(seat, code, from, start) {
  const laid = $("#trick").appendChild(document.createElement("div"));
  laid.className = "laid flying";
  Object.assign(laid.dataset, { seat, card: code });
  laid.append(faceOf(code));
  flyFrom(laid, from, FLIGHT, start);
  sound("card");
  return laid;
}

// The player's card leaves at once, before the server has agreed.
export function launch(held) {
  lay("S", held.value, box($(".card", held)));
  held.classList.add("gone");
  display("");
}

export async function recall() {
  const held = $(".held.gone");
  if (!held) return;
  const laid = $("#trick [data-seat=S]");
  flyTo(laid, box($(".card", held)), FLIGHT, { opacity: 1 });
  await wait(FLIGHT);
  laid.remove();
  held.classList.remove("gone", "raised");
}

// The cards take the places that they have in the new table.
function closeHand(table) {
  const hand = $("#hand");
  if (hand.contains(document.activeElement)) hand.focus({ preventScroll: true });
  slide($$(".held:not(.gone)"), () => {
    $(".held.gone").remove();
    hand.dataset.widest = $("#hand", table)?.dataset.widest;
    for (const held of $$(".held")) held.classList.toggle("lower", !!$(`#${held.id}.lower`, table));
  });
}

// The new table, as it stood before the first card was led.
function openWith(table) {
  const opening = table.cloneNode(true);
  for (const laid of $$(".laid", opening)) {
    $(`#seat-${laid.dataset.seat} .fan`, opening).append(spare(".back"));
    laid.remove();
  }
  delete opening.dataset.broken;
  $("#status", opening).textContent = "";
  swap(opening);
}

const ACTS = {
  async deal(cue, table) {
    openWith(table);
    say(cue.say);
    sound("deal");
    const middle = box($("#trick"));
    const pack = new DOMRect(middle.x + middle.width / 2 - 20, middle.y, 40, middle.height);
    $$(".held").forEach((held, i) => flyFrom(held, pack, 380, { delay: i * 40, opacity: 0 }));
    for (const fan of $$(".seat:not(#seat-S) .fan")) {
      flyFrom(fan, pack, 500, { opacity: 0 });
      $$(".back", fan).forEach((back, i) => animate(back, { opacity: [0, 1] }, 90, { delay: i * 45 }));
    }
    await wait(880);
  },

  async pass(cue, table) {
    sound("pass");
    $$(".held:has(:checked) .card").forEach((card, i) => flyTo(card, placeOf(cue.to), 420, { delay: i * 50 }));
    await wait(520);
    const before = new Map($$("#hand input").map((input) => [input.id, box(input)]));
    openWith(table);
    say(cue.say);
    sound("pass");
    for (const held of $$(".held")) {
      if (before.has(held.id)) flyFrom(held, before.get(held.id), 300);
      else flyFrom(held, placeOf(cue.from), 520, { delay: 120, opacity: 0 });
    }
    await wait(1200);
  },

  async play({ seat, card, moment, breaks, say: words }, table) {
    let laid = $(`#trick [data-card="${card}"]`);
    if (laid) closeHand(table);
    else {
      giveTurn(seat);
      await wait(THOUGHT);
      $(`#seat-${seat} .back:last-child`)?.remove();
      laid = lay(seat, card, placeOf(seat), { opacity: 0 });
    }
    say(words);
    await wait(FLIGHT);
    if (breaks) $("#table").dataset.broken = "";
    if (!moment) return;
    sound(moment);
    if (moment === "hearts") burst();
    else {
      laid.classList.add("queen");
      animate(laid, { scale: [1, 1.22, 1] }, 600, { easing: "ease-in-out" });
    }
    await wait(650);
  },

  async take({ seat, points, say: words }) {
    giveTurn(seat);
    $(`#trick [data-seat=${seat}]`).classList.add("wins");
    say(words);
    await wait(READING, SHORTEST_READING);
    sound("gather");
    $$(".laid").forEach((laid) => flyTo(laid, placeOf(seat), 340));
    await wait(340);
    $$(".laid").forEach((laid) => laid.remove());
    const badge = $(`#seat-${seat} .points`);
    if (!points || !badge) return;
    Object.assign(badge, { textContent: points, className: "points" });
    animate(badge, { scale: [1.5, 1] }, 300);
  },
};

export async function perform(table) {
  const script = $("#cues", table);
  script?.remove();
  const wasPlaying = $("#hand");
  try {
    if (!script) await recall();
    for (const cue of JSON.parse(script?.textContent ?? "[]")) await ACTS[cue.kind](cue, table);
  } finally {
    swap(table);
    stopSkipping();
  }
  const result = $(".result");
  if (result && wasPlaying) celebrate(result);
  const status = $("#status");
  announce(status.dataset.say ?? status.textContent);
  if ($("#status.warning")) sound("refuse");
}

function celebrate(result) {
  const { moment, say: words } = result.dataset;
  animate(result, { opacity: [0, 1], scale: [0.94, 1] }, 260);
  announce(words);
  if (moment) sound(moment);
  if (moment === "win" || moment === "moon") shower();
}
