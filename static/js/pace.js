// Time at the table: the chosen speed, skipping ahead, and reduced motion.
const SPEEDS = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const pending = new Set();
const CATCHING_UP = 0.45;
let skipping = false;
let haste = 1;

export const isSkipping = () => skipping || document.hidden;

const scaled = (ms, least = 0) =>
  isSkipping() ? 0 : Math.max(least, ms * haste * SPEEDS[document.documentElement.dataset.speed]);

export function skip() {
  skipping = true;
  pending.forEach((end) => end());
}

export function catchUp() {
  haste = CATCHING_UP;
}

export function stopSkipping() {
  skipping = false;
  haste = 1;
}

// `least` is time that no speed takes away.
export function wait(ms, least) {
  const length = scaled(ms, least);
  if (!length) return;
  return new Promise((resolve) => {
    const end = () => resolve(pending.delete(end));
    pending.add(end);
    setTimeout(end, length);
  });
}

// Nothing waits for an animation, so reduced motion keeps the same time to read.
export function animate(element, keyframes, ms, { delay = 0, ...options } = {}) {
  const duration = scaled(ms);
  if (!duration || reduced.matches) return;
  const easing = "cubic-bezier(.2,.7,.2,1)";
  const timing = { duration, delay: scaled(delay), easing, fill: "backwards", ...options };
  const animation = element.animate(keyframes, timing);
  const end = () => animation.finish();
  pending.add(end);
  animation.onfinish = () => pending.delete(end);
}
