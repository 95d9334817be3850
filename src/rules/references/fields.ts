/** The fields by which aims, events, special rules and things name other parts of a battle. */
import type { Battle } from "../battle/battle.ts";
import { findFigure } from "../battle/forces.ts";
import type { ConditionRules } from "../conditions/situation.ts";

/** `who` is a tag, a figure or a thing. A `piece` is an area or a wall, and an `item` a weapon or a piece of gear. */
export type Target = "side" | "squad" | "figure" | "place" | "piece" | "tag" | "who" | "phase" | "item";

export interface Mention {
  readonly to: Target;
  readonly id: string;
}

/** A field of one of these names holds an id or a list of ids, at whatever depth it stands. */
export const REFERRING_FIELDS: ReadonlyMap<string, Target> = new Map([
  ["side", "side"],
  ["sides", "side"],
  ["winner", "side"],
  ["squad", "squad"],
  ["heldBy", "figure"],
  ["place", "place"],
  ["piece", "piece"],
  ["rest", "piece"],
  ["tag", "tag"],
  ["who", "who"],
  ["phase", "phase"],
  ["item", "item"],
]);

/** An id that the screens made at random means nothing to a player, unlike one that was written in a file. */
export function isRandomId(id: string): boolean {
  return /^[a-z]+-[\da-f]{10}/.test(id);
}

/** All that some data names, at any depth. */
export function mentionsIn(data: unknown, to?: Target): Mention[] {
  if (typeof data === "string") return to ? [{ to, id: data }] : [];
  if (Array.isArray(data)) return data.flatMap((each) => mentionsIn(each, to));
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([field, value]) => mentionsIn(value, REFERRING_FIELDS.get(field)));
}

/** A copy of some data, with each id that it names replaced by what `idFor` returns. */
export function withMentions<T>(data: T, idFor: (mention: Mention) => string): T {
  const copied = (value: unknown, to?: Target): unknown => {
    if (typeof value === "string") return to ? idFor({ to, id: value }) : value;
    if (Array.isArray(value)) return value.map((each) => copied(each, to));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([field, inner]) => [field, copied(inner, REFERRING_FIELDS.get(field))]),
    );
  };
  return copied(data) as T;
}

/** A figure exists even when it is lost or in reserve, and a tag exists while any figure or thing has it. */
export function exists(ruleset: ConditionRules | undefined, battle: Battle, { to, id }: Mention): boolean {
  const isIn = (items: readonly { readonly id: string }[]): boolean => items.some((item) => item.id === id);
  const isTagged = ({ tags }: { readonly tags: readonly string[] }): boolean => tags.includes(id);
  switch (to) {
    case "side":
      return isIn(battle.sides);
    case "squad":
      return isIn(battle.squads);
    case "figure":
      return findFigure(battle, id) !== undefined;
    case "place":
      return isIn(battle.places);
    case "piece":
      return isIn(battle.table.areas) || isIn(battle.table.walls);
    case "tag":
      return battle.figures.some(isTagged) || battle.things.some(isTagged);
    case "who":
      return isIn(battle.figures) || isIn(battle.things) || exists(ruleset, battle, { to: "tag", id });
    case "phase":
      return isIn(ruleset?.phases?.(battle) ?? []);
    case "item":
      return Object.hasOwn(ruleset?.figureFacts?.kit(battle.tables) ?? {}, id);
  }
}
