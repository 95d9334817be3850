/** What a ruleset says about things: when a figure may act on them, at what cost, and what a hit does. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, isFighter, isOnTable } from "../battle/figure.ts";
import type { Play } from "../commands/play.ts";
import type { Refusal } from "../commands/refusal.ts";
import type { Procedure } from "../dice/procedure.ts";
import type { Option } from "../dice/question.ts";
import { phrase } from "../phrase.ts";
import type { SpecialRules } from "../special/in-force.ts";
import type { HasHandsFree } from "./crew.ts";
import { canReach } from "./holding.ts";
import { standingThings } from "./obstacles.ts";
import { holderOf, type Thing, type WithThings } from "./thing.ts";

/** To `handle` a thing or leave the table is free. To `destroy` a thing or `fire` a gun takes the figure's turn. */
type ThingActionKind = "handle" | "destroy" | "fire";

export interface ThingRules<R extends WithThings> {
  readonly hasHandsFree: HasHandsFree<R>;
  readonly specials: SpecialRules<R>;
  isTimeFor(battle: Battle<R>, kind: ThingActionKind): boolean;
  objections(battle: Battle<R>, figure: Figure<R>, kind: ThingActionKind): Iterable<Refusal>;
  spend(play: Play<R>, figure: Figure<R>): void;
  /** Why a gun cannot fire at a target. */
  shotObjections(battle: Battle<R>, gunner: Figure<R>, target: Figure<R>): Iterable<Refusal>;
  /** One hit from a gun on a base, whoever shares it. */
  hit(play: Play<R>, struck: Figure<R>, strength: number, gunner: Figure<R>): Procedure;
}

/** The things that a figure could take or destroy: those within reach that nobody else is able to keep. */
export function looseThings<R extends WithThings>(
  rules: ThingRules<R>,
  battle: Battle<R>,
  figure: Figure<R>,
): Thing[] {
  if (battle.things.length === 0 || !isOnTable(figure) || !isFighter(figure)) return [];
  return standingThings(battle, figure.side).filter((thing) => {
    const holder = holderOf(battle, thing);
    const isKept = holder && (holder.id === figure.id || rules.hasHandsFree(battle, holder));
    return !isKept && canReach(battle.table, figure, thing, battle.tables.things.reach);
  });
}

export function optionsOf(things: readonly Thing[]): Option[] {
  return things.map(({ id, name }) => ({ id, label: phrase("common.value", { value: name }) }));
}

/** The thing that an action's option names, as a list of one or none. */
export function named({ things }: Battle, option: string | undefined): Thing[] {
  return things.filter(({ id }) => id === option);
}
