/** What the things that a figure holds allow it to do in a move. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import { knownTo } from "../battle/knowledge.ts";
import { foul, type Refusal } from "../commands/refusal.ts";
import { gap, movedTo } from "../geometry/base.ts";
import { obstruction } from "../geometry/passage.ts";
import { endOf, lengthOf, type Path } from "../geometry/path.ts";
import { type Cm, within } from "../geometry/point.ts";
import { HELD_THINGS, loadsOf } from "./carrying.ts";
import { placeAfter } from "./holding.ts";
import { paceLeft, type WithThings } from "./thing.ts";
import { fitsThrough, isLevelGoing, pushedTrail, trackOf } from "./trail.ts";

/** How much further a figure's load lets it go. Only the way over the ground counts, and not a climb. */
export function paceWithLoad(battle: Battle<WithThings>, figure: Figure): Cm {
  let least = Infinity;
  for (const { thing } of loadsOf(battle, figure)) least = Math.min(least, paceLeft(battle, thing));
  return least;
}

/** Why what a figure holds cannot follow it along a path. */
export function loadObjections(battle: Battle<WithThings>, figure: Figure, path: Path): Refusal[] {
  return loadsOf(battle, figure).flatMap(({ holder, thing }) => {
    const { pace, bulky } = battle.tables.things.kinds[thing.kind];
    const left = paceLeft(battle, thing);
    if (!within(lengthOf(path), left)) return foul("beyondPace", { thing: thing.name, pace, left });
    if (!bulky) return [];
    const pushed = pushedTrail(thing, figure, path);
    if (
      pushed &&
      obstruction({ table: battle.table, mover: thing, path: pushed, others: [] })?.kind === "edge"
    )
      return foul("offTheTable");
    const track = trackOf(battle, thing, path);
    if (!track || !isLevelGoing(battle, track)) return foul("thingCannotCross", { thing: thing.name });
    const place = placeAfter(knownTo(battle, [figure.side]), HELD_THINGS, holder, thing, path);
    const keepsUp =
      place &&
      within(
        gap(movedTo(thing, place.at), movedTo(figure, endOf(path))),
        HELD_THINGS.tether(battle, holder),
      ) &&
      fitsThrough(battle, thing, place);
    return keepsUp ? [] : foul("noRoomForThing", { thing: thing.name });
  });
}
