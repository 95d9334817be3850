/** What figures do with things, and how they leave by an edge. A ruleset says only when, at what cost, and what a hit does. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, type FigureId, isFighter, isOnTable } from "../battle/figure.ts";
import { areAllied, areEnemies, bearerOf, figuresWithin, joinedTo, sideOf } from "../battle/forces.ts";
import { reveal } from "../battle/shared-base.ts";
import type { Play } from "../commands/play.ts";
import { foul, impossible, type Refusal } from "../commands/refusal.ts";
import { D6 } from "../dice/die.ts";
import { chanceOf, outcomesOf } from "../dice/odds.ts";
import { type Procedure, type Roll, roll } from "../dice/procedure.ts";
import type { Option } from "../dice/question.ts";
import { gap, wallsBetween } from "../geometry/base.ts";
import { areInReach } from "../geometry/elevation.ts";
import { type Point, within } from "../geometry/point.ts";
import { SNAP } from "../geometry/snap.ts";
import { type Edge, stopsFigures } from "../geometry/terrain.ts";
import { phrase } from "../phrase.ts";
import type { FigureAction } from "../ruleset/ruleset.ts";
import { type Thing, thingHeldBy, type WithThings } from "./thing.ts";

/** To `handle` a thing or leave the table is free. To `destroy` a thing or `fire` a gun takes the figure's turn. */
type ThingActionKind = "handle" | "destroy" | "fire";

export interface ThingRules<R extends WithThings> {
  isTimeFor(battle: Battle<R>, kind: ThingActionKind): boolean;
  objections(battle: Battle<R>, figure: Figure<R>, kind: ThingActionKind): Iterable<Refusal>;
  spend(play: Play<R>, figure: Figure<R>, kind: ThingActionKind): void;
  /** Why a gun cannot fire at a target. */
  shotObjections(battle: Battle<R>, gunner: Figure<R>, target: Figure<R>): Iterable<Refusal>;
  hit(play: Play<R>, id: FigureId, strength: number, from: Point): Procedure;
}

export type ThingActions<R extends WithThings> = Readonly<
  Record<"fireGun" | "takeThing" | "dropThing" | "destroyThing" | "leaveTable", FigureAction<R>>
>;

const RULE = "T1";

/** Those within reach that nobody holds. */
function looseThings(battle: Battle<WithThings>, figure: Figure): Thing[] {
  return battle.things.filter(
    (thing) =>
      thing.state === "table" &&
      thing.heldBy === null &&
      within(gap(figure, thing), battle.tables.things.reach) &&
      areInReach(battle.table, figure.at, thing.at) &&
      !wallsBetween(battle.table, figure.at, thing.at).some(stopsFigures),
  );
}

function* lacksCrew(battle: Battle<WithThings>, figure: Figure, thing: Thing): Iterable<Refusal> {
  const { reach, kinds } = battle.tables.things;
  const { crew } = kinds[thing.kind];
  const crewNear = figuresWithin(battle, thing, reach).filter(
    (other) => isFighter(other) && !areEnemies(battle, figure, other),
  );
  if (crewNear.length < crew) yield foul("lacksCrew", { thing: thing.name, crew, reach });
}

/** The edge that a figure's side may leave by, if it stands at one. */
export function exitAt(battle: Battle, { side, at, base }: Figure): Edge | undefined {
  const { width, height } = battle.table;
  const away = { north: at.y, east: width - at.x, south: height - at.y, west: at.x };
  return sideOf(battle, side).aims.flatMap((aim) =>
    aim.kind === "exit" && within(away[aim.edge] - base / 2, 2 * SNAP) ? aim.edge : [],
  )[0];
}

function rollToScore(
  needs: number,
  details: Pick<Roll, "reason" | "figure" | "target">,
): Procedure<"hit" | "miss"> {
  return roll(D6, { ...details, rule: RULE, needs, read: (total) => (total >= needs ? "hit" : "miss") });
}

function chanceToScore(needs: number): number {
  return chanceOf(
    outcomesOf(() => rollToScore(needs, { reason: "gun" })),
    (result) => result === "hit",
  );
}

export function thingActions<R extends WithThings>(rules: ThingRules<R>): ThingActions<R> {
  const isFit = (battle: Battle<R>, figure: Figure<R>, kind: ThingActionKind): boolean =>
    isOnTable(figure) && isFighter(figure) && rules.isTimeFor(battle, kind);
  const optionsOf = (things: readonly Thing[]): Option[] =>
    things.map(({ id, name }) => ({ id, label: phrase("common.value", { value: name }) }));
  const named = (battle: Battle, id: string | undefined): Thing[] =>
    battle.things.filter((thing) => thing.id === id);
  const breakable = (battle: Battle<R>, figure: Figure): Thing[] =>
    looseThings(battle, figure).filter(
      ({ kind }) => chanceToScore(battle.tables.things.kinds[kind].destroyedOn) > 0,
    );
  const tell = (play: Play, note: string, { id }: Figure, { name }: Thing): void =>
    play.tell(note, { figure: id, values: { thing: name }, rule: RULE });

  return {
    fireGun: {
      id: "fireGun",
      rule: RULE,
      target: "enemy",
      suits: (battle, figure) => thingHeldBy(battle, figure)?.kind === "gun" && isFit(battle, figure, "fire"),
      *objections(battle, { figure, target }) {
        const [gun, { range }] = [thingHeldBy(battle, figure), battle.tables.things.gun];
        yield* rules.objections(battle, figure, "fire");
        if (gun?.firedIn === battle.round) yield foul("noShotsLeft", { figure: { figure: figure.id } });
        if (gun) yield* lacksCrew(battle, figure, gun);
        if (!target) return;
        if (target.hidden) yield impossible("targetHidden");
        if (!within(gap(figure, target), range))
          yield foul("outOfReach", { distance: gap(figure, target), range });
        yield* rules.shotObjections(battle, figure, bearerOf(battle, target));
      },
      forecast: ({ tables }) => ({
        facts: [phrase("thing.blast", { blast: tables.things.gun.blast })],
        odds: [{ of: "hit", chance: chanceToScore(tables.things.gun.hitsOn) }],
      }),
      *perform(play, { figure, target }) {
        const { battle } = play;
        const [gun, { hitsOn, blast, strength }] = [thingHeldBy(battle, figure), battle.tables.things.gun];
        if (!gun || !target) return;
        rules.spend(play, figure, "fire");
        play.setItem("things", { ...gun, firedIn: battle.round });
        if ((yield* rollToScore(hitsOn, { reason: "gun", figure: figure.id, target: target.id })) === "miss")
          return;
        const aimedAt = bearerOf(battle, target);
        for (const { id } of [aimedAt, ...figuresWithin(battle, aimedAt, blast)])
          yield* rules.hit(play, id, strength, figure.at);
      },
    },
    takeThing: {
      id: "takeThing",
      rule: RULE,
      suits: (battle, figure) =>
        battle.things.length > 0 &&
        isFit(battle, figure, "handle") &&
        !thingHeldBy(battle, figure) &&
        looseThings(battle, figure).length > 0,
      options: (battle, figure) => optionsOf(looseThings(battle, figure)),
      *objections(battle, { figure, option }) {
        yield* rules.objections(battle, figure, "handle");
        for (const thing of named(battle, option)) yield* lacksCrew(battle, figure, thing);
      },
      perform(play, { figure, option }) {
        reveal(play, figure.id);
        for (const thing of named(play.battle, option)) {
          const isCaptured = play.battle.sides.some(
            ({ id }) => id === thing.side && !areAllied(play.battle, id, figure.side),
          );
          play.setItem("things", { ...thing, heldBy: figure.id, side: figure.side });
          tell(play, isCaptured ? "capturesThing" : "takesThing", figure, thing);
        }
        return undefined;
      },
    },
    dropThing: {
      id: "dropThing",
      rule: RULE,
      suits: (battle, figure) => thingHeldBy(battle, figure) !== undefined && isFit(battle, figure, "handle"),
      objections: (battle, { figure }) => rules.objections(battle, figure, "handle"),
      perform(play, { figure }) {
        for (const thing of named(play.battle, thingHeldBy(play.battle, figure)?.id)) {
          play.setItem("things", { ...thing, heldBy: null });
          tell(play, "dropsThing", figure, thing);
        }
        return undefined;
      },
    },
    destroyThing: {
      id: "destroyThing",
      rule: RULE,
      confirmed: true,
      suits: (battle, figure) =>
        battle.things.length > 0 && isFit(battle, figure, "destroy") && breakable(battle, figure).length > 0,
      options: (battle, figure) => optionsOf(breakable(battle, figure)),
      objections: (battle, { figure }) => rules.objections(battle, figure, "destroy"),
      forecast: (battle, { option }) => ({
        facts: [],
        odds: named(battle, option).map(({ kind }) => ({
          of: "destroyed",
          chance: chanceToScore(battle.tables.things.kinds[kind].destroyedOn),
        })),
      }),
      *perform(play, { figure, option }) {
        rules.spend(play, figure, "destroy");
        for (const thing of named(play.battle, option)) {
          if (
            (yield* rollToScore(play.battle.tables.things.kinds[thing.kind].destroyedOn, {
              reason: "destroy",
              figure: figure.id,
            })) === "miss"
          )
            return;
          play.setItem("things", { ...thing, state: "destroyed" });
          tell(play, "destroysThing", figure, thing);
        }
      },
    },
    leaveTable: {
      id: "leaveTable",
      rule: RULE,
      suits: (battle, figure) =>
        isOnTable(figure) && rules.isTimeFor(battle, "handle") && exitAt(battle, figure) !== undefined,
      objections: (battle, { figure }) => rules.objections(battle, figure, "handle"),
      perform(play, { figure }) {
        reveal(play, figure.id);
        for (const { id } of [...joinedTo(play.battle, figure), figure])
          play.setFigure(id, { presence: "exited" });
        play.tell("exits", { figure: figure.id, rule: RULE });
        return undefined;
      },
    },
  };
}
