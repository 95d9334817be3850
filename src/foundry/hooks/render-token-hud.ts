import { figureOfToken } from "../documents/figure-of-token.ts";
import { isMarker, statusesOf } from "../documents/statuses.ts";

/** Foundry lights the statuses that have effect documents, and ours have none. It also lists every ruleset's. */
export function renderTokenHUD(
  { object }: foundry.applications.hud.TokenHUD.Any,
  element: HTMLElement,
): void {
  const token = object.document;
  const kinds = figureOfToken(token)?.seat.journal.ruleset.markers ?? [];
  const carried = statusesOf(token);
  for (const control of element.querySelectorAll<HTMLElement>("[data-status-id]")) {
    const status = control.dataset.statusId ?? "";
    if (!isMarker(status)) continue;
    if (kinds.some(({ id }) => id === status)) control.classList.toggle("active", carried.includes(status));
    else control.remove();
  }
}
