/** What a ruleset says about doors: when a figure may act on one, at what cost, and how hard it strikes. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, isOnTable } from "../battle/figure.ts";
import { joinedTo } from "../battle/forces.ts";
import type { Play } from "../commands/play.ts";
import { foul, type Refusal } from "../commands/refusal.ts";
import type { Modifier } from "../dice/modifier.ts";
import type { Procedure } from "../dice/procedure.ts";
import { between, type Cm } from "../geometry/point.ts";
import { phrase } from "../phrase.ts";
import type { FigureAction, SquadResource } from "../ruleset/ruleset.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { type Door, doorsAt, type DoorState, type WithDoors } from "./door.ts";

/** The states that each action is for. Their order is that in which a click on a door tries them. */
export const DOOR_ACTIONS = {
  openDoor: ["shut"],
  shutDoor: ["open"],
  unbarDoor: ["barred"],
  barDoor: ["shut"],
  breakDoor: ["shut", "barred"],
} as const satisfies Record<string, readonly DoorState[]>;

export type DoorActionId = keyof typeof DOOR_ACTIONS;

export interface DoorUse<R extends RulesetTypes> {
  readonly figure: Figure<R>;
  readonly action: DoorActionId;
  /** How much of its move it takes. A blow takes all that is left, and has no cost. */
  readonly cost?: Cm;
}

export interface DoorRules<R extends RulesetTypes = RulesetTypes> {
  isTimeFor(battle: Battle<R>): boolean;
  objections(battle: Battle<R>, use: DoorUse<R>): Iterable<Refusal>;
  /** Returns false if the figure turns out not to act after all. */
  spend(play: Play<R>, use: DoorUse<R>): Procedure<boolean> | boolean;
  resourceUsed?(battle: Battle<R>, figure: Figure<R>, action: DoorActionId): SquadResource | undefined;
  /** What it adds to its roll to break a door. */
  strength(battle: Battle<R>, figure: Figure<R>): Modifier[];
}

/** An elephant only breaks doors, and a loose mount does nothing to them. */
export function isMadeFor({ kind }: Figure, action: DoorActionId): boolean {
  return kind !== "mount" && (kind !== "elephant" || action === "breakDoor");
}

/** A bar cannot be reached from the saddle. */
export function outOfTheSaddle(battle: Battle, figure: Figure, action: DoorActionId): Refusal[] {
  const needsFeet = action === "barDoor" || action === "unbarDoor";
  return needsFeet && joinedTo(battle, figure).some(({ kind }) => kind === "mount")
    ? [foul("barFromSaddle", { figure: { figure: figure.id } })]
    : [];
}

export function isFor(action: DoorActionId, { door }: Door): boolean {
  return DOOR_ACTIONS[action].some((state) => state === door);
}

/** What all the actions on doors have in common. Each option is the id of a door. */
export function onDoors<R extends WithDoors>(
  rules: DoorRules<R>,
  id: DoorActionId,
): Pick<FigureAction<R>, "id" | "rule" | "suits" | "options" | "resourceUsed"> {
  const doors = ({ table, tables }: Battle<R>, figure: Figure<R>): Door[] =>
    isOnTable(figure) && isMadeFor(figure, id)
      ? doorsAt(table, figure, tables.doors.reach).filter((door) => isFor(id, door))
      : [];
  return {
    id,
    rule: "T2",
    suits: (battle, figure) => rules.isTimeFor(battle) && doors(battle, figure).length > 0,
    options: (battle, figure) =>
      doors(battle, figure).map((door) => ({
        id: door.id,
        label: phrase(`door.toThe.${wayTo(figure, door)}`),
      })),
    resourceUsed: (battle, figure) => rules.resourceUsed?.(battle, figure, id),
  };
}

function wayTo({ at }: Figure, { from, to }: Door): string {
  const { x, y } = between(from, to, 0.5);
  if (Math.abs(x - at.x) > Math.abs(y - at.y)) return x > at.x ? "east" : "west";
  return y > at.y ? "south" : "north";
}

export function* spends<R extends RulesetTypes>(
  rules: DoorRules<R>,
  play: Play<R>,
  use: DoorUse<R>,
): Procedure<boolean> {
  const spending = rules.spend(play, use);
  return typeof spending === "boolean" ? spending : yield* spending;
}
