/** The computer's goals for wagons, guns, prisoners and loot, and for leaving the table. */
import type { Battle, Side } from "../../rules/battle/battle.ts";
import { type Figure, isFighter, isOnTable } from "../../rules/battle/figure.ts";
import { areAllied, areEnemies, figuresWithin, sideOf } from "../../rules/battle/forces.ts";
import { type Base, gap } from "../../rules/geometry/base.ts";
import { type Cm, distance } from "../../rules/geometry/point.ts";
import { SNAP } from "../../rules/geometry/snap.ts";
import type { Edge } from "../../rules/geometry/terrain.ts";
import type { Ruleset, Use } from "../../rules/ruleset/ruleset.ts";
import { standingThings } from "../../rules/things/obstacles.ts";
import { hasThingTables, holderOf, type Thing, thingHeldBy } from "../../rules/things/thing.ts";
import { placeOf } from "../../rules/victory/aims.ts";
import { type Appraisal, blastWorth, type Tactics, type Valuation } from "../tactics.ts";
import type { Goal } from "./mission.ts";
import type { Situation } from "./situation.ts";
import { aimsAt, worthOfThing } from "./valuation.ts";

/** Nobody is sent further than this for a thing that no aim names. */
const NEAR: Cm = 15;
const ESCORT: Cm = 9;
/** The share of a figure's worth that a hit from a gun takes. */
const GUN_HARM = 0.6;

/** How many more enemies than friends there are about a thing. */
function oddsAgainst(battle: Battle, figure: Figure, thing: Thing): number {
  return figuresWithin(battle, thing, NEAR)
    .filter(isFighter)
    .reduce((sum, other) => sum + (areEnemies(battle, figure, other) ? 1 : -1), 0);
}

/** Returns true for an enemy's thing that scores the same if destroyed, and that is held by more enemies than friends. */
function isToBeDestroyed(battle: Battle, figure: Figure, thing: Thing): boolean {
  const aims = aimsAt(sideOf(battle, figure.side), thing);
  const isEnemys = thing.side !== null && !areAllied(battle, thing.side, figure.side);
  return (
    isEnemys &&
    aims.length > 0 &&
    aims.every(({ kind }) => kind === "hunt") &&
    oddsAgainst(battle, figure, thing) > 0
  );
}

function gainOf({ battle }: Valuation, { figure, option }: Use, destroying: boolean): number {
  const thing = battle.things.find(({ id }) => id === option);
  return thing && isToBeDestroyed(battle, figure, thing) === destroying
    ? worthOfThing(sideOf(battle, figure.side), thing)
    : 0;
}

export function edgeGoal({ table }: Battle, edge: Edge, { at, base }: Base, value: number): Goal {
  const inside = base / 2 + SNAP;
  const ends = {
    north: { y: inside },
    east: { x: table.width - inside },
    south: { y: table.height - inside },
    west: { x: inside },
  };
  return { at: { ...at, ...ends[edge] }, radius: 0, value };
}

/** Where a thing or a tagged figure is to be taken, if anywhere. */
function destination(battle: Battle, side: Side, load: Thing | Figure, mover: Base): Goal | undefined {
  for (const aim of aimsAt(side, load)) {
    const place = aim.kind === "bring" ? placeOf(battle, aim.place) : undefined;
    if (place && "heldBy" in load) return { at: place.at, radius: place.radius / 3, value: 1 };
    if (aim.kind === "exit") return edgeGoal(battle, aim.edge, mover, 1);
  }
  return undefined;
}

/** A figure's task with things: to deliver its load, to crew a gun, or to fetch a thing that it is among the nearest to. */
export function thingTaskOf({
  battle,
  figure,
  ruleset,
  tactics,
  roundsAfterThis,
}: Situation): Goal | undefined {
  const side = sideOf(battle, figure.side);
  const held = thingHeldBy(battle, figure);
  const goal = destination(battle, side, held ?? figure, figure);
  if (goal) return goal;
  if (held)
    return held.kind === "gun"
      ? { at: figure.at, radius: 0, value: 1 }
      : { ...edgeGoal(battle, side.edge, figure, 1), radius: NEAR };
  if (battle.things.length === 0 || !hasThingTables(battle)) return undefined;
  const tables = battle.tables.things;
  let idle: Figure[] = battle.figures.filter(
    (each) =>
      each.side === side.id &&
      isFighter(each) &&
      isOnTable(each) &&
      each.kind === "figure" &&
      !thingHeldBy(battle, each) &&
      tactics.threat(battle, each).charge > 0,
  );
  for (const thing of standingThings(battle, side.id)) {
    const holder: Figure | undefined = holderOf(battle, thing);
    const isKept = holder && ruleset.hasHandsFree?.(battle, holder);
    const isServed = thing.kind === "gun" && holder?.side === side.id && isKept === true;
    if (worthOfThing(side, thing) === 0 || (isKept && !isServed)) continue;
    const crew = idle
      .toSorted((a, b) => gap(a, thing) - gap(b, thing))
      .slice(0, tables.kinds[thing.kind].crew - Number(isServed));
    const isWorthTheWalk = aimsAt(side, thing).length > 0 || gap(figure, thing) < NEAR;
    // Nobody is sent alone into a crowd while there is time to clear it.
    const onward = distance(thing.at, destination(battle, side, thing, thing)?.at ?? thing.at);
    const hasTime = gap(figure, thing) + onward < tables.kinds[thing.kind].pace * (roundsAfterThis - 1);
    const isGuarded = hasTime && gap(figure, thing) > NEAR / 2 && oddsAgainst(battle, figure, thing) > 1;
    if (crew.includes(figure) && isWorthTheWalk && !isGuarded)
      return { at: thing.at, radius: (thing.base + figure.base + tables.reach) / 2, value: 1 };
    idle = idle.filter((each) => !crew.includes(each));
  }
  return undefined;
}

/** Goals for the other figures: to escort the side's own things, and to capture the others. */
export function goalsOfThings({ battle, figure }: Situation): Goal[] {
  const side = sideOf(battle, figure.side);
  return standingThings(battle, side.id)
    .filter((thing) => aimsAt(side, thing).length > 0)
    .map((thing) => ({
      at: thing.at,
      radius: thing.side === side.id ? ESCORT : thing.base,
      value: worthOfThing(side, thing) / (thing.side === side.id ? 2 : 1),
    }));
}

const gainsWith = (tactics: Tactics): Readonly<Record<string, Omit<Appraisal, "action">>> => ({
  takeThing: { free: true, gain: (valuation, use) => gainOf(valuation, use, false) },
  destroyThing: { gain: (valuation, use, odds) => odds("destroyed") * gainOf(valuation, use, true) },
  leaveTable: {
    free: true,
    gain({ battle }, { figure }) {
      const side = sideOf(battle, figure.side);
      const pays = side.aims.some((aim) => aim.kind === "exit" && aim.tag === null && aim.points > 0);
      return Number(
        pays || aimsAt(side, thingHeldBy(battle, figure) ?? figure).some(({ kind }) => kind === "exit"),
      );
    },
  },
  fireGun: {
    range: ({ table }, figure) => (figure.presence === "table" ? table.width + table.height : 0),
    gain(valuation, { figure, target }, odds) {
      if (!target) return 0;
      const blast = tactics.gunBlast?.(valuation.battle, figure, target);
      return (
        odds("hit") * GUN_HARM * (valuation.worth(target) + blastWorth(valuation, figure, blast, target))
      );
    },
  },
});

const appraisalCache = new WeakMap<Tactics, readonly Appraisal[]>();

/** A game's own appraisals, and those of the actions that every game with things shares. */
export function appraisalsOf(ruleset: Ruleset, tactics: Tactics): readonly Appraisal[] {
  const all = appraisalCache.get(tactics) ?? [
    ...tactics.appraisals,
    ...ruleset.figureActions.flatMap((action) => {
      const appraisal = gainsWith(tactics)[action.id];
      return appraisal ? { action, ...appraisal } : [];
    }),
  ];
  appraisalCache.set(tactics, all);
  return all;
}
