import { appendPart } from "../../view/ui/mount.tsx";
import { mountTracker, openTrackerIfWanted } from "../applications/tracker.tsx";

const unmounts = new WeakMap<object, () => void>();

/** A battle has sides and phases rather than an initiative order, so our panel replaces the tracker's content. */
export function renderCombatTracker(
  application: foundry.applications.sidebar.tabs.CombatTracker.Any,
  frame: HTMLElement,
): void {
  // The hook may fire while the tab or the sidebar still counts as rendering.
  setTimeout(openTrackerIfWanted);
  if (frame.querySelector(".sc-foundry-tracker")) return;
  unmounts.get(application)?.();

  // Only a popped-out tracker has a window frame.
  const holder = frame.querySelector(".window-content") ?? frame;
  holder.classList.add("scaramuccia-host");
  const unmount = mountTracker(appendPart(holder));
  unmounts.set(application, unmount);
  application.addEventListener("close", unmount, { once: true });
}
