/**
 * What some sides know of a battle. Plans, the interface, cards and the computer all ask here, so that none gives
 * away what another keeps. With no `viewers`, it is what everyone knows.
 */
import type { Battle } from "./battle.ts";
import { battleWith, figureWith } from "./copies.ts";
import type { BattleEvent, Rolled, Told } from "../journal/events.ts";
import { type Figure, isInPlay, type SideId } from "./figure.ts";
import { areAllied, figureOf } from "./forces.ts";
import { hiddenIn } from "./figure-index.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { holderOf } from "../things/thing.ts";

/** A position that is out of every range, on any table. */
const NOWHERE = { x: -1e6, y: -1e6 };

const cache = new WeakMap<Battle, Map<string, Battle>>();

function areInAudience(battle: Battle, viewers: readonly SideId[], audience: readonly SideId[]): boolean {
  return viewers.some((viewer) => audience.some((side) => areAllied(battle, viewer, side)));
}

export function isHiddenFrom(
  battle: Battle,
  viewers: readonly SideId[],
  { side, hidden, seenBy }: Figure,
): boolean {
  if (hidden) return !areInAudience(battle, viewers, [side]);
  return seenBy !== null && !areInAudience(battle, viewers, [side, ...seenBy]);
}

/** The things on the table. One that a hidden figure or a reserve holds would give its holder away. */
export function thingsSeenBy(battle: Battle, viewers: readonly SideId[]): Battle["things"] {
  return battle.things.filter((thing) => {
    const holder = holderOf(battle, thing);
    const isAway = holder && (holder.presence === "reserve" || isHiddenFrom(battle, viewers, holder));
    return thing.state !== "exited" && !isAway;
  });
}

/**
 * The battle with private aims blank, and hidden figures `unseen` and nowhere, as is what they hold.
 * It is the battle itself if it has neither.
 */
export function knownTo<R extends RulesetTypes>(battle: Battle<R>, viewers: readonly SideId[]): Battle<R> {
  const isHidden = (figure: Figure): boolean => isHiddenFrom(battle, viewers, figure);
  const keepsAims = battle.settings.privateAims && battle.sides.some(({ id }) => !viewers.includes(id));
  const keepsFigures = hiddenIn(battle.figures).some(isHidden);
  if (!keepsAims && !keepsFigures) return battle;

  const views = cache.get(battle) ?? new Map<string, Battle>();
  const key = viewers.join();
  const known =
    views.get(key) ??
    battleWith(battle, {
      ...(keepsAims && {
        sides: battle.sides.map((side) =>
          viewers.includes(side.id) ? side : { ...side, briefing: "", aims: [], formerAims: [] },
        ),
      }),
      ...(keepsFigures && {
        figures: battle.figures.map((each) => (isHidden(each) ? unseen(each) : each)),
        things: battle.things.map((thing) => {
          const holder = holderOf(battle, thing);
          return holder && isHidden(holder) ? { ...thing, at: NOWHERE, facing: 0 } : thing;
        }),
      }),
    });
  cache.set(battle, views.set(key, known));
  return known as Battle<R>;
}

function unseen(figure: Figure): Figure {
  return figureWith(figure, {
    at: NOWHERE,
    facing: 0,
    presence: isInPlay(figure) ? "unseen" : figure.presence,
  });
}

/** The fields that hide a note from the sides that cannot see its figure. */
export function secrecyOf({
  hidden,
  seenBy,
}: Pick<Figure, "hidden" | "seenBy">): Pick<Told, "secret" | "seenBy"> {
  if (hidden) return { secret: true };
  return seenBy === null ? {} : { secret: true, seenBy };
}

/** A command's rolls and notes, without those of any figure that has a note secret from these sides. */
export function linesKnownTo(
  battle: Battle,
  viewers: readonly SideId[],
  events: readonly BattleEvent[],
): (Rolled | Told)[] {
  const lines = events.filter((event) => event.type !== "change");
  const kept = new Set<Rolled | Told | string>();
  for (const line of lines) {
    if (line.type !== "told" || !line.secret) continue;
    const own = line.figure === undefined ? [] : [figureOf(battle, line.figure).side];
    if (!areInAudience(battle, viewers, [...own, ...(line.seenBy ?? [])])) kept.add(line.figure ?? line);
  }
  return lines.filter((line) => !kept.has(line.figure ?? line));
}
