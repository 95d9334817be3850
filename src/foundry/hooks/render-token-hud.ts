import { figureOfToken } from "../documents/figure-of-token.ts";
import { isMarker, markerPicture, statusesOf } from "../documents/statuses.ts";
import { session } from "../host/session.ts";

/**
 * Highlights the figure's markers, which Foundry does only for effect documents, and removes those of other
 * rulesets.
 */
export function renderTokenHUD(
  { object }: foundry.applications.hud.TokenHUD.Any,
  element: HTMLElement,
): void {
  const token = object.document;
  // Hides the tip, which would cover the HUD.
  if (object.hover) session.hover.figure.value = undefined;
  const kinds = figureOfToken(token)?.seat.journal.ruleset.markers ?? [];
  const carried = statusesOf(token);
  for (const control of element.querySelectorAll<HTMLElement>("[data-status-id]")) {
    const status = control.dataset.statusId ?? "";
    if (!isMarker(status)) continue;
    control.classList.toggle("active", carried.includes(status));
    // Two rulesets may draw one marker differently.
    const kind = kinds.find(({ id }) => id === status);
    if (kind) control.setAttribute("src", markerPicture(kind));
    else control.remove();
  }
}
