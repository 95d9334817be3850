/** Not every browser counts taps, so two that are this close in milliseconds and pixels make a double one. */
const DOUBLE_TAP = { time: 400, distance: 30 };

let lastTap: MouseEvent | undefined;

/** A double click acts once: its second half would land on whatever the first put there. A button marked `data-repeats` takes both. */
export function ignoreSecondClick(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (!button || !isSecond(event) || "repeats" in button.dataset) return;
  event.stopPropagation();
  event.preventDefault();
}

function isSecond(event: MouseEvent): boolean {
  if (event.detail > 1) return true;
  if (event === lastTap || !("pointerType" in event) || event.pointerType !== "touch") return false;
  const last = lastTap;
  lastTap = event;
  return (
    last !== undefined &&
    event.timeStamp - last.timeStamp < DOUBLE_TAP.time &&
    Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.distance
  );
}
