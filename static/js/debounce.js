// A press that changes the screen must not also act on what appears under it. So its repeats
// (the same key, or a tap on the same spot) are ignored until the player pauses.
// Times come from `event.timeStamp`, because a busy phone handles a press long after it was made.
export const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 32;

// `gap` is the time since the press before. Repeats are ignored until `until`.
export let lastPress = { at: -Infinity, until: 0 };

export const isRepeat = ({ key, x = 0, y = 0 }) =>
  key === lastPress.key && Math.hypot(x - lastPress.x, y - lastPress.y) < SAME_SPOT_PX;

export function ignoreRepeats(ms = DOUBLE_TAP_MS, from = performance.now()) {
  lastPress.until = Math.max(lastPress.until, from + ms);
}

// People who press on to skip keep a beat, often slower than a double tap. A pause must be longer.
export function ignoreBeat() {
  lastPress.isBeat = true;
  ignoreRepeats(Math.min(Math.max(900, 1.3 * lastPress.gap), 1500));
}

export function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function onPress(event) {
  const { key, x = 0, y = 0, timeStamp: at } = event;
  const canAct = !key || (/^(Enter| |n)$/i.test(key) && event.target.type !== "text");
  const isIgnored = canAct && isRepeat(event) && at < lastPress.until;
  const { isBeat } = lastPress;
  lastPress = { key, x, y, at, gap: at - lastPress.at, until: 0 };
  if (!isIgnored) return;
  if (isBeat) ignoreBeat();
  else ignoreRepeats();
  swallow(event);
}

// A click without `detail` comes from a key or a script.
addEventListener("click", (event) => event.detail && onPress(event), true);
addEventListener("keydown", onPress, true);
