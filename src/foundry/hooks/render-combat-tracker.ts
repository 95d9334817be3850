import { appendPart } from "../../view/ui/mount.tsx";
import { mountTracker, openTrackerIfWanted } from "../applications/tracker.tsx";

const unmounts = new WeakMap<object, () => void>();

/** A battle has sides and phases, not an order of initiative, so our tracker stands in place of Foundry's parts. */
export function renderCombatTracker(
  application: foundry.applications.sidebar.tabs.CombatTracker.Any,
  frame: HTMLElement,
): void {
  // The hook may come while the tab, or the sidebar round it, still counts as rendering.
  setTimeout(openTrackerIfWanted);
  if (frame.querySelector(".sc-foundry-tracker")) return;
  unmounts.get(application)?.();

  // Only a popped-out tracker has a window round it.
  const holder = frame.querySelector(".window-content") ?? frame;
  holder.classList.add("scaramuccia-host");
  const unmount = mountTracker(appendPart(holder));
  unmounts.set(application, unmount);
  application.addEventListener("close", unmount, { once: true });
}
