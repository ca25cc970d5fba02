// One rule for all input: a press that skips, closes or opens something never also acts on what
// appears under it. Its echoes (the same key or spot again, without a pause) reach no control.
export const DOUBLE_TAP = 450;
const REACH = 32;

export let lastPress = { at: -Infinity };

// What is under the last press has just changed, or is about to.
export function spendPress() {
  lastPress = { ...lastPress, isSpent: true, at: performance.now() };
}

function onPress(event) {
  const { key, x = 0, y = 0 } = event;
  const at = performance.now();
  const isSame = key === lastPress.key && Math.hypot(x - lastPress.x, y - lastPress.y) < REACH;
  const canAct = !key || (/^(Enter| |n)$/i.test(key) && event.target.type !== "text");
  const isEcho = canAct && isSame && lastPress.isSpent && at - lastPress.at < DOUBLE_TAP;
  lastPress = { key, x, y, at, isSpent: isEcho };
  if (isEcho) swallow(event);
}

export function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

// A click without `detail` comes from a key or a script.
addEventListener("click", (event) => event.detail && onPress(event), true);
addEventListener("keydown", onPress, true);
