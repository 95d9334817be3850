/** Which thing is under the pointer, and what figures could do with it. The ruleset's own actions decide that. */
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { areAllied, figuresAlong } from "../../rules/battle/forces.ts";
import { thingsSeenBy } from "../../rules/battle/knowledge.ts";
import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import { type Base, gap, nearestTo } from "../../rules/geometry/base.ts";
import { type Cm, type Point, within } from "../../rules/geometry/point.ts";
import { phrase } from "../../rules/phrase.ts";
import { hasThingTables, holderOf, type Thing, thingHeldBy } from "../../rules/things/thing.ts";
import type { BattleView } from "../battle-view.ts";
import { type Intent, intentOf, rank } from "./intent.ts";

export const TAKE = "takeThing";
const [FIRE, DESTROY] = ["fireGun", "destroyThing"];

export function thingInView(view: BattleView | undefined, id: string | undefined): Thing | undefined {
  return view && id !== undefined
    ? thingsSeenBy(view.battle, view.sides).find((thing) => thing.id === id)
    : undefined;
}

/** A figure comes first where the point is on its base, or is nearer to that than to the thing. */
export function thingAt({ battle, sides }: BattleView, at: Point, tolerance: Cm): Thing | undefined {
  const point: Base = { id: "", at, base: 0 };
  const near = thingsSeenBy(battle, sides).filter((thing) => gap(point, thing) <= tolerance);
  // Loot may lie on a wagon, and could not be reached if the larger came first.
  const [under] = near.filter((thing) => gap(point, thing) <= 0).sort((a, b) => a.base - b.base);
  const thing = under ?? nearestTo(point, near);
  if (!thing) return undefined;
  const missedBy = Math.max(0, gap(point, thing));
  return figuresAlong(battle, [at], tolerance).some((figure) => gap(point, figure) <= missedBy)
    ? undefined
    : thing;
}

/** An action on a thing as each figure to which it is offered would take it, those that break no rule first. */
export function triesOf(view: BattleView, figures: readonly Figure[], thing: Thing, id: string): Intent[] {
  const { battle, ruleset } = view;
  const action = ruleset.figureActions.find((each) => each.id === id);
  if (!action) return [];
  const isOffered = (figure: Figure): boolean =>
    action.suits(battle, figure) &&
    (action.options?.(battle, figure).some((each) => each.id === thing.id) ?? thing.heldBy === figure.id);
  return figures
    .filter(isOffered)
    .map((figure) => intentOf(battle, [figure], { action, option: action.options && thing.id }))
    .sort((a, b) => rank(a) - rank(b));
}

/** What the figures could try with a thing. The first is what a click on it does. */
export function intentsOnThing(view: BattleView, figures: readonly Figure[], thing: Thing): Intent[] {
  const { battle } = view;
  const isOwn = battle.sides.some(
    ({ id }) => id === thing.side && figures.some(({ side }) => areAllied(battle, id, side)),
  );
  return [FIRE, TAKE, ...(isOwn ? [] : [DESTROY])]
    .flatMap((id) => triesOf(view, figures, thing, id).slice(0, 1))
    .sort((a, b) => rank(a) - rank(b));
}

/** Puts into words why the rules do not offer a thing to a figure that does not hold it. */
export function whyNotOffered(battle: Battle, figure: Figure, thing: Thing): Refusal {
  const who = { figure: figure.id };
  const holder = holderOf(battle, thing);
  if (holder) return impossible("heldByAnother", { figure: { figure: holder.id }, thing: thing.name });
  const load = thingHeldBy(battle, figure);
  if (load) return impossible("handsFull", { figure: who, thing: load.name });
  const [distance, reach] = [
    gap(figure, thing),
    hasThingTables(battle) ? battle.tables.things.reach : Infinity,
  ];
  return within(distance, reach)
    ? impossible("unsuited", { figure: who, action: phrase("action.takeThing.name") })
    : impossible("thingOutOfReach", { figure: who, thing: thing.name, distance, reach });
}
