/** How things go with the figures that hold them. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, type FigureId, isInPlay } from "../battle/figure.ts";
import { bearerOf, findFigure } from "../battle/forces.ts";
import { secrecyOf } from "../battle/knowledge.ts";
import type { Play } from "../commands/play.ts";
import { gap, movedTo } from "../geometry/base.ts";
import { isInSameGround } from "../geometry/passage.ts";
import { endOf, legsOf, lengthOf, type Path } from "../geometry/path.ts";
import { type Cm, distance, facingOf, within } from "../geometry/point.ts";
import { placesInContact } from "../geometry/snap.ts";
import { follow, type Holding, isLeftBehind, letGo } from "./holding.ts";
import { hasThingTables, holderOf, paceLeft, type Thing, thingHeldBy, type WithThings } from "./thing.ts";
import { fitsThrough, hasRoomFor, isWalledOff } from "./trail.ts";

/** How much further from its holder each ring of places for a thing is. */
const RING: Cm = 0.5;

export const HELD_THINGS: Holding<WithThings, Thing> = {
  loadOf: thingHeldBy,
  holdersOf: (battle, thing) => [holderOf(battle, thing) ?? []].flat(),
  holdersNeeded: () => 1,
  setHeld: (play, { id, side }, thing, isHeld) =>
    play.setItem("things", { ...thing, side, heldBy: isHeld ? id : null }),
  tellLetGo: (play, holder, { name }) =>
    play.tell("dropsThing", { figure: holder.id, values: { thing: name }, rule: "T1", ...secrecyOf(holder) }),
  // The holder's base is added because it can shrink, as when a rider loses its mount.
  tether: ({ tables }, { ownBase }) => tables.things.reach + ownBase,
  limits(battle, thing, path) {
    // Where the GM lets a move pass that is too long, the thing goes all the way.
    const left = battle.settings.enforcement === "enforce" ? paceLeft(battle, thing) : Infinity;
    // It goes no further than its holder, so nothing is gained by taking it up at arm's length.
    const furthest = Math.min(left, lengthOf(path));
    return battle.tables.things.kinds[thing.kind].bulky
      ? { furthest, isPushed: true }
      : { furthest, furthestOver: left };
  },
  move(play, thing, { at, trail }) {
    const straight = distance(thing.at, at);
    if (within(straight, 0)) return;
    const { round, settings, tables } = play.battle;
    // A holder that is forced to move was never asked whether its load fits.
    const mustFit = tables.things.kinds[thing.kind].bulky && settings.enforcement === "enforce";
    if (mustFit && !fitsThrough(play.battle, thing, { at, trail })) return;
    const [from, to] = legsOf(trail).findLast((leg) => !within(distance(...leg), 0)) ?? [thing.at, at];
    const moved = (thing.movedIn === round ? thing.moved : 0) + Math.max(straight, lengthOf(trail));
    play.setItem("things", { ...thing, at, facing: facingOf(from, to), moved, movedIn: round });
  },
};

/** The things that go with a figure's base: its own, and those of any who ride on it. */
export function loadsOf(
  battle: Battle<WithThings>,
  figure: Figure,
): { holder: Figure<WithThings>; thing: Thing }[] {
  return battle.things.flatMap((thing) => {
    const holder = holderOf(battle, thing);
    return holder && bearerOf(battle, holder).id === figure.id ? { holder, thing } : [];
  });
}

function hasThings(play: Play): play is Play<WithThings> {
  return play.battle.things.length > 0 && hasThingTables(play.battle);
}

/** Sets a figure down at the end of a path. What it holds follows as far as it can, and is let go if left behind. */
export function moveAlong(play: Play, id: FigureId, path: Path): void {
  play.put(id, endOf(path));
  if (!hasThings(play)) return;
  for (const { holder, thing } of loadsOf(play.battle, play.figure(id))) {
    follow(play, HELD_THINGS, holder, thing, path);
    makeWay(play, holder, current(play, thing));
    const followed = current(play, thing);
    if (isLeftBehind(play.battle, HELD_THINGS, holder, followed)) letGo(play, HELD_THINGS, holder, followed);
  }
}

/** A figure that runs along a path leaves what it holds where it is. */
export function abandonThings(play: Play<WithThings>, id: FigureId, path: Path): void {
  for (const { holder, thing } of loadsOf(play.battle, play.figure(id))) {
    makeWay(play, movedTo(holder, endOf(path)), thing);
    letGo(play, HELD_THINGS, holder, current(play, thing));
  }
}

function current({ battle }: Play, thing: Thing): Thing {
  return battle.things.find(({ id }) => id === thing.id) ?? thing;
}

/** A thing never traps its holder, so it is pushed aside by one that is forced onto it. */
function makeWay(play: Play<WithThings>, holder: Figure, thing: Thing): void {
  if (!within(0, gap(bearerOf(play.battle, holder), thing))) setBeside(play, holder, thing, RING);
}

/** A holder in the middle of its ranks has no room at its side, so the thing may be as far off as it can be held. */
function bring(play: Play<WithThings>, holder: Figure<WithThings>, thing: Thing): void {
  setBeside(play, holder, thing, HELD_THINGS.tether(play.battle, holder));
}

/** Puts a thing less than `furthest` from its holder, as near as it can to it and to the side that it was on. */
function setBeside(play: Play, holder: Figure, thing: Thing, furthest: Cm): void {
  const { battle } = play;
  const bearer = bearerOf(battle, holder);
  const places = Array.from({ length: Math.floor(furthest / RING) }, (_, ring) =>
    placesInContact(thing, { ...bearer, base: bearer.base + 2 * RING * ring }, 36),
  ).flat();
  const at = places.find(
    (each) => hasRoomFor(battle, thing, bearer, each) && isInSameGround(battle.table, bearer.at, each),
  );
  if (at) play.setItem("things", { ...thing, at });
  else play.setItem("things", { ...thing, heldBy: null });
}

/** What a figure holds comes with it when it is set down by hand. That is no move, and takes none of its pace. */
export function bringThings(play: Play, id: FigureId): void {
  if (!hasThings(play)) return;
  for (const { holder, thing } of loadsOf(play.battle, play.figure(id))) bring(play, holder, thing);
}

/** A thing leaves the table with its holder, is dropped where a holder is lost or walled off, and comes on with one that arrives. */
export function followHolders(play: Play): void {
  if (!hasThings(play)) return;
  for (const thing of play.battle.things) {
    if (thing.heldBy === null || thing.state !== "table") continue;
    const holder = findFigure(play.battle, thing.heldBy);
    if (holder?.presence === "reserve" || holder?.presence === "unseen") continue;
    if (holder?.presence === "exited") {
      play.setItem("things", { ...thing, state: "exited", heldBy: null });
      play.tell("thingExits", { figure: holder.id, values: { thing: thing.name } });
    } else if (!holder || !isInPlay(holder)) {
      play.setItem("things", { ...thing, heldBy: null });
      play.tell("thingFalls", { values: { thing: thing.name } });
    } else if (isLeftBehind(play.battle, HELD_THINGS, holder, thing)) bring(play, holder, thing);
    else if (isWalledOff(play.battle, thing, holder)) letGo(play, HELD_THINGS, holder, thing);
  }
}
