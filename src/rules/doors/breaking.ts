/** Breaking a door down. */
import type { Figure } from "../battle/figure.ts";
import { withRevealed } from "../battle/shared-base.ts";
import { D6 } from "../dice/die.ts";
import type { Modifier } from "../dice/modifier.ts";
import { chanceOf, outcomesOf } from "../dice/odds.ts";
import { type Procedure, roll } from "../dice/procedure.ts";
import { phrase } from "../phrase.ts";
import type { FigureAction } from "../ruleset/ruleset.ts";
import { type DoorRules, onDoors, spends } from "./door-rules.ts";
import { type Door, type DoorTables, findDoor, withDoorState, type WithDoors } from "./door.ts";
import { revealThrough } from "./doorway.ts";

type Blow = "doorHolds" | "doorDamaged" | "doorBroken";

/** How many more damaging blows break it. */
export function blowsLeft({ blows }: DoorTables, { damage = 0 }: Door): number {
  return Math.max(1, blows - damage);
}

function strike(
  doors: DoorTables,
  door: Door,
  figure: Figure,
  modifiers: readonly Modifier[],
): Procedure<Blow> {
  return roll(D6, {
    reason: "breakDoor",
    rule: "T2",
    figure: figure.id,
    modifiers,
    needs: Math.min(doors.damagedOn, doors.smashedOn),
    read(total): Blow {
      if (total >= doors.smashedOn) return "doorBroken";
      if (total < doors.damagedOn) return "doorHolds";
      return blowsLeft(doors, door) === 1 ? "doorBroken" : "doorDamaged";
    },
  });
}

/** The exact chances that one try breaks a door, and that it only damages it. */
export function chancesToBreak(
  doors: DoorTables,
  door: Door,
  figure: Figure,
  modifiers: readonly Modifier[],
): { broken: number; damaged: number } {
  const outcomes = outcomesOf(() => strike(doors, door, figure, modifiers));
  return {
    broken: chanceOf(outcomes, (blow) => blow === "doorBroken"),
    damaged: chanceOf(outcomes, (blow) => blow === "doorDamaged"),
  };
}

export function breakDoor<R extends WithDoors>(rules: DoorRules<R>): FigureAction<R> {
  return {
    ...onDoors(rules, "breakDoor"),
    confirmed: true,
    objections: (battle, { figure }) => rules.objections(battle, { figure, action: "breakDoor" }),
    forecast(before, { figure, option }) {
      const battle = withRevealed(before, figure.id);
      const door = findDoor(battle.table, option);
      if (!door) return { facts: [], odds: [] };
      const modifiers = rules.strength(battle, figure);
      const { broken, damaged } = chancesToBreak(battle.tables.doors, door, figure, modifiers);
      const odds = [
        { of: "doorBroken", chance: broken },
        { of: "doorDamaged", chance: damaged },
      ];
      return {
        facts: [phrase("door.blowsLeft", { blows: blowsLeft(battle.tables.doors, door) })],
        modifiers,
        odds: broken + damaged > 0 ? odds.filter(({ chance }) => chance > 0) : odds,
      };
    },
    *perform(play, { figure, option }) {
      const door = findDoor(play.battle.table, option);
      if (!door || !(yield* spends(rules, play, { figure, action: "breakDoor" }))) return;
      const { doors } = play.battle.tables;
      const blow = yield* strike(doors, door, figure, rules.strength(play.battle, play.figure(figure.id)));
      const details = { figure: figure.id, rule: "T2" };
      if (blow === "doorBroken") {
        play.setItem("walls", withDoorState(door, "broken"));
        play.tell("breaksDoor", details);
        revealThrough(play, door);
      } else if (blow === "doorDamaged") {
        const damaged = { ...door, damage: (door.damage ?? 0) + 1 };
        play.setItem("walls", damaged);
        play.tell("damagesDoor", { ...details, values: { blows: blowsLeft(doors, damaged) } });
      }
    },
  };
}
