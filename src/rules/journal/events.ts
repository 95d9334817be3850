import type { Die } from "../dice/die.ts";
import type { Modifier } from "../dice/modifier.ts";
import { type Faces, keptOf, lyingAfter, type Roll, ROLLED_AGAIN, totalOf } from "../dice/procedure.ts";
import type { Path } from "../geometry/path.ts";
import type { Values } from "../phrase.ts";
import type { FigureId, SideId } from "../battle/figure.ts";
import type { Item, List } from "../battle/lists.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** The only event that alters a battle. It holds what it replaced, so it can be reversed. */
export type Change = FieldChange | Splice;

export type FieldChange = { readonly type: "change"; readonly before: Fields; readonly after: Fields } & (
  { readonly of: "battle" | "turn" } | { readonly of: "squad" | "figure" | "condition"; readonly id: string }
);

/** Replaces items of a list, from `index` on. Either `before` or `after` may be empty. */
export interface Splice {
  readonly type: "change";
  readonly of: "list";
  readonly list: List;
  readonly index: number;
  readonly before: { readonly items: readonly Item[] };
  readonly after: { readonly items: readonly Item[] };
}

export interface Rolled {
  readonly type: "rolled";
  readonly die: Die["id"];
  readonly reason: string;
  /** After a re-roll, these include the dice that were left. */
  readonly faces: Faces;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  /** The total is that of the best of several dice, not of them all. */
  readonly best?: true;
  /** On a first throw: how many of the worst results would be rolled again. */
  readonly rerolls?: number;
  readonly needs?: number;
  readonly outcome?: string;
  readonly rule?: string;
  readonly figure?: FigureId;
  readonly side?: SideId;
  readonly target?: FigureId;
  /** Real dice, typed in by a player. */
  readonly typed?: true;
}

/** What happened, in words: the key `note.<note>`, whose `{figure}` and `{target}` are these. */
export interface Told {
  readonly type: "told";
  readonly note: string;
  readonly figure?: FigureId;
  readonly target?: FigureId;
  readonly values?: Values;
  readonly rule?: string;
  /** The way that the figure went, for showing it. */
  readonly path?: Path;
  /** What the command tells and rolls for this figure is shown only to its allies. */
  readonly secret?: true;
  /** The other sides that may see it, with their allies. */
  readonly seenBy?: readonly SideId[];
}

export type BattleEvent = Change | Rolled | Told;

export function isChange(event: BattleEvent): event is Change {
  return event.type === "change";
}

export function rolledEvent(roll: Roll, thrown: Faces, typed: boolean): Rolled {
  const { die, reason, modifiers = [], rerolls = 0, needs, rule, figure, side, target } = roll;
  const faces = lyingAfter(roll, thrown);
  const total = totalOf(roll, faces);
  const isRolledAgain = keptOf(roll, thrown).length < thrown.length;
  const reading = isRolledAgain ? ROLLED_AGAIN : (roll.outcome ?? roll.read)(total);
  return {
    type: "rolled",
    die: die.id,
    reason,
    faces,
    modifiers,
    total,
    ...((roll.keep ?? "sum") !== "sum" && faces.length > 1 && { best: true }),
    ...(rerolls > 0 && { rerolls }),
    ...(needs !== undefined && { needs }),
    ...(typeof reading === "string" && { outcome: reading }),
    ...(rule !== undefined && { rule }),
    ...(figure !== undefined && { figure }),
    ...(side !== undefined && { side }),
    ...(target !== undefined && { target }),
    ...(typed && { typed }),
  };
}

/** The changes that take these events back. */
export function reversalOf(events: readonly BattleEvent[]): Change[] {
  return events
    .filter(isChange)
    .map(<C extends Change>(change: C): C => ({ ...change, before: change.after, after: change.before }))
    .reverse();
}
