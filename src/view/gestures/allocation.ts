/** When a group needs more orders than its squad has left, the player chooses which figures get them. */
import type { Battle } from "../../rules/battle/battle.ts";
import type { FigureId } from "../../rules/battle/figure.ts";
import type { Command, CommandOf } from "../../rules/commands/command.ts";
import type { SquadResource } from "../../rules/ruleset/ruleset.ts";
import type { BattleView } from "../battle-view.ts";
import type { Drag } from "./drop.ts";
import { forecastOf, type Intent } from "./intent.ts";

/** A figure that would spend one of its squad's orders. */
export interface Claim extends SquadResource {
  readonly figure: FigureId;
  /** Its chance of success. The figures with the best chances are chosen by default. */
  readonly chance?: number | undefined;
}

export interface Allocation {
  readonly command: CommandOf<"act" | "move">;
  /** Only the claims on squads that have too few orders. */
  readonly claims: readonly Claim[];
  readonly chosen: readonly Claim[];
}

/** Returns undefined if there are enough orders for all the claims. */
function allocationOf(
  { settings }: Battle,
  command: Allocation["command"],
  all: readonly Claim[],
): Allocation | undefined {
  const sameSquad = (claim: Claim, among: readonly Claim[]): Claim[] =>
    among.filter(({ squad }) => squad === claim.squad);
  const claims = all.filter((claim) => sameSquad(claim, all).length > claim.left);
  if (claims.length === 0 || settings.enforcement !== "enforce") return undefined;
  const likeliest = claims.toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  return {
    command,
    claims,
    chosen: likeliest.filter((claim) => sameSquad(claim, likeliest).indexOf(claim) < claim.left),
  };
}

export function allocationOfIntent(battle: Battle, intent: Intent): Allocation | undefined {
  const claims = intent.able.flatMap((judged) => {
    const { figure } = judged.use;
    const resourceUsed = intent.able.length > 1 ? intent.action.resourceUsed?.(battle, figure) : undefined;
    return resourceUsed
      ? { ...resourceUsed, figure: figure.id, chance: forecastOf(battle, intent, judged)?.odds[0]?.chance }
      : [];
  });
  return allocationOf(battle, intent.command, claims);
}

export function allocationOfDrag(
  { battle, ruleset }: BattleView,
  { command, moves }: Drag,
): Allocation | undefined {
  if (command.type !== "move") return undefined;
  const claims = moves.flatMap((move) => {
    const resourceUsed = move.refusal ? undefined : ruleset.movement.resourceUsed?.(battle, move);
    return resourceUsed ? { ...resourceUsed, figure: move.figure } : [];
  });
  return allocationOf(battle, command, claims);
}

/** Chooses a figure, or cancels its choice. If no order is left, it replaces the figure that was chosen first. */
export function toggleClaim(allocation: Allocation, id: FigureId): Allocation {
  const { claims, chosen } = allocation;
  const claim = claims.find(({ figure }) => figure === id);
  if (!claim) return allocation;
  if (chosen.includes(claim)) return { ...allocation, chosen: chosen.filter((each) => each !== claim) };
  const sameSquad = chosen.filter(({ squad }) => squad === claim.squad);
  const displaced = sameSquad.length >= claim.left ? sameSquad[0] : undefined;
  return { ...allocation, chosen: [...chosen.filter((each) => each !== displaced), claim] };
}

/** Returns the command without the figures that were not chosen. */
export function allocatedCommand({ command, claims, chosen }: Allocation): Command {
  const isIncluded = (id: FigureId): boolean =>
    claims.every((claim) => claim.figure !== id || chosen.includes(claim));
  return command.type === "act"
    ? { ...command, figures: command.figures.filter(isIncluded) }
    : { ...command, moves: command.moves.filter(({ figure }) => isIncluded(figure)) };
}
