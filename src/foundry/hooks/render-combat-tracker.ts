import { mountTracker } from "../applications/tracker.ts";

const mounted = new WeakMap<object, { element: HTMLElement; unmount: () => void }>();

/** A battle has sides and phases, not an order of initiative, so our tracker stands in place of Foundry's parts. */
export function renderCombatTracker(application: object, frame: HTMLElement): void {
  const holder = frame.querySelector<HTMLElement>(".window-content") ?? frame;
  const old = mounted.get(application);
  if (old?.element.parentElement === holder) return;
  old?.unmount();

  const element = holder.appendChild(frame.ownerDocument.createElement("div"));
  holder.classList.add("scaramuccia-host");
  mounted.set(application, { element, unmount: mountTracker(element) });
}
