import { z } from "zod";
import { piecesIn, withArmy } from "../battle/deploy.ts";
import type { Troop } from "../battle/figure.ts";
import { troopSchema } from "../battle/schema.ts";
import type { Name } from "../phrase.ts";
import { hasTroops, type Ruleset } from "../ruleset/ruleset.ts";
import { type CommandOf, MAX_FIGURES } from "./command.ts";
import type { Play } from "./play.ts";
import { beyondLimit, impossible, type Refusal } from "./refusal.ts";

/** The most squads in an army, rows in a squad, and figures in a row. */
export const MAX_LISTED = 200;

export function rowSchema(ruleset: Ruleset): z.ZodObject<{ count: z.ZodInt; troop: z.ZodType<Troop> }> {
  return z.object({ count: z.int().min(1).max(MAX_LISTED), troop: troopSchema(ruleset) });
}

/** Squads as an army lists them. */
export function listedSquadsSchema(ruleset: Ruleset): z.ZodType<readonly ArmySquad[]> {
  const members = z.array(rowSchema(ruleset)).max(MAX_LISTED);
  return z.array(z.object({ name: z.string().max(200), members })).max(MAX_LISTED);
}

export interface ArmySquad {
  readonly name: Name;
  readonly members: readonly { readonly count: number; readonly troop: Troop }[];
}

export function muster(ruleset: Ruleset, play: Play, command: CommandOf<"muster">): Refusal | undefined {
  const { battle } = play;
  const side = battle.sides.find(({ id }) => id === command.side);
  const { data, error } = listedSquadsSchema(ruleset).safeParse(command.squads);
  if (error) return beyondLimit(error) ?? impossible("malformed");
  const squads = data.filter(({ members }) => members.length > 0);
  if (!side || squads.length === 0 || !hasTroops(ruleset)) return impossible("malformed");
  const count = battle.figures.length + piecesIn({ ruleset, squads });
  if (count > MAX_FIGURES) return impossible("tooManyFigures", { count, most: MAX_FIGURES });
  const mustered = withArmy(battle, { ruleset, squads }, side, command.prefix);
  const own = mustered.squads
    .slice(battle.squads.length)
    .map((squad) => ({ ...squad, player: command.player }));
  play.replaceBattle({ ...mustered, squads: [...battle.squads, ...own] });
  // Squads are given by name, since they may be removed before the battle begins.
  play.tell("armyBrought", {
    values: { side: { side: side.id }, squads: own.map(({ name }) => name) },
  });
  return undefined;
}
