import { type MarkerKind, markersOf } from "../../rules/battle/marker.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { paintMarker } from "../../view/art/marker.ts";
import { figureOfToken } from "./figure-of-token.ts";
import { allSeats } from "./seats.ts";

const MARKERS = new Map(RULESETS.flatMap(({ markers }) => markers.map((kind) => [kind.id, kind])));
const shown = new WeakMap<TokenDocument.Implementation, string>();

export function isMarker(status: string): boolean {
  return MARKERS.has(status);
}

/** Foundry's own status for the defeated stays, since modules look for it. */
export function registerStatuses(): void {
  const defeated = CONFIG.statusEffects.filter(({ id }) => id === CONFIG.specialStatusEffects.DEFEATED);
  CONFIG.statusEffects = [
    ...[...MARKERS.values()].map(statusFor),
    ...defeated.map((each) => ({ ...each, hud: false })),
  ];
}

export function statusesOf(token: TokenDocument.Implementation | null): string[] {
  const found = figureOfToken(token);
  if (!found) return [];
  const { ruleset, battle } = found.seat.journal;
  if (found.figure.presence === "casualty") return [CONFIG.specialStatusEffects.DEFEATED];
  return markersOf(ruleset.markers, battle, found.figure).map(({ id }) => id);
}

/** Foundry prepares an actor again only when it is written, so we do it for those whose markers have changed. */
export function refreshStatuses(): void {
  for (const token of allSeats().flatMap(({ scene }) => scene?.tokens.contents ?? [])) {
    const statuses = statusesOf(token).join();
    if (statuses === (shown.get(token) ?? "")) continue;
    shown.set(token, statuses);
    token.actor?.reset();
  }
}

function statusFor(kind: MarkerKind): CONFIG.StatusEffect {
  const img = `data:image/svg+xml;base64,${btoa(paintMarker({ ...kind, text: "" }))}`;
  return { id: kind.id, name: `SCARAMUCCIA.marker.${kind.id}`, img };
}
