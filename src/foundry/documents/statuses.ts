import { GAMES } from "../../games/index.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { type MarkerKind, markersOf } from "../../rules/ruleset/marker.ts";
import { paintMarker } from "../../view/art/marker.ts";
import { figureOfToken } from "./figure-of-token.ts";
import { allSeats } from "./seats.ts";

const MARKERS = new Map(GAMES.rulesets.flatMap(({ markers }) => markers.map((kind) => [kind.id, kind])));
const shown = new WeakMap<TokenDocument.Implementation, string>();
const followed = new WeakMap<Scene.Stored, Battle>();

export function isMarker(status: string): boolean {
  return MARKERS.has(status);
}

/** Keeps Foundry's "defeated" status, because modules depend on it. */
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

export function deriveStatuses({ token, statuses }: Actor.Implementation): void {
  if (!token) return;
  const derived = statusesOf(token);
  shown.set(token, derived.join());
  for (const status of derived) statuses.add(status);
}

/** Foundry prepares an actor again only after an update, so this resets the actors whose markers have changed. */
export function refreshStatuses(): void {
  for (const { scene, journal } of allSeats()) {
    if (!scene || followed.get(scene) === journal.battle) continue;
    followed.set(scene, journal.battle);
    for (const token of scene.tokens) {
      if (shown.has(token) && shown.get(token) !== statusesOf(token).join()) token.actor?.reset();
    }
  }
}

export function markerPicture(kind: MarkerKind): string {
  return `data:image/svg+xml;base64,${btoa(paintMarker({ ...kind, text: "" }))}`;
}

function statusFor(kind: MarkerKind): CONFIG.StatusEffect {
  return { id: kind.id, name: `SCARAMUCCIA.marker.${kind.id}`, img: markerPicture(kind) };
}
