/** When a group needs more orders than its squad has left, the player chooses which figures get them. */
import type { Battle } from "../../rules/battle/battle.ts";
import type { FigureId } from "../../rules/battle/figure.ts";
import type { Command, CommandOf } from "../../rules/commands/command.ts";
import type { Ration } from "../../rules/ruleset/ruleset.ts";
import type { BattleView } from "../battle-view.ts";
import type { Drag } from "./drop.ts";
import { forecastOf, type Intent } from "./intent.ts";

/** A figure that would spend one of its squad's orders. */
export interface Claim extends Ration {
  readonly figure: FigureId;
  /** Its chance of success. The figures with the best chances are chosen by default. */
  readonly chance?: number | undefined;
}

export interface Rationing {
  readonly command: CommandOf<"act" | "move">;
  /** Only the claims on squads that have too few orders. */
  readonly claims: readonly Claim[];
  readonly chosen: readonly Claim[];
}

/** Returns undefined if there are enough orders for all the claims. */
function rationingOf(
  { settings }: Battle,
  command: Rationing["command"],
  all: readonly Claim[],
): Rationing | undefined {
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

export function rationingOfIntent(battle: Battle, intent: Intent): Rationing | undefined {
  const claims = intent.able.flatMap((judged) => {
    const { figure } = judged.use;
    const ration = intent.able.length > 1 ? intent.action.ration?.(battle, figure) : undefined;
    return ration
      ? { ...ration, figure: figure.id, chance: forecastOf(battle, intent, judged)?.odds[0]?.chance }
      : [];
  });
  return rationingOf(battle, intent.command, claims);
}

export function rationingOfDrag(
  { battle, ruleset }: BattleView,
  { command, moves }: Drag,
): Rationing | undefined {
  if (command.type !== "move") return undefined;
  const claims = moves.flatMap((move) => {
    const ration = move.refusal ? undefined : ruleset.movement.ration?.(battle, move);
    return ration ? { ...ration, figure: move.figure } : [];
  });
  return rationingOf(battle, command, claims);
}

/** Chooses a figure, or cancels its choice. If no order is left, it replaces the figure that was chosen first. */
export function toggleClaim(rationing: Rationing, id: FigureId): Rationing {
  const { claims, chosen } = rationing;
  const claim = claims.find(({ figure }) => figure === id);
  if (!claim) return rationing;
  if (chosen.includes(claim)) return { ...rationing, chosen: chosen.filter((each) => each !== claim) };
  const sameSquad = chosen.filter(({ squad }) => squad === claim.squad);
  const displaced = sameSquad.length >= claim.left ? sameSquad[0] : undefined;
  return { ...rationing, chosen: [...chosen.filter((each) => each !== displaced), claim] };
}

/** Returns the command without the figures that were not chosen. */
export function rationedCommand({ command, claims, chosen }: Rationing): Command {
  const isIncluded = (id: FigureId): boolean =>
    claims.every((claim) => claim.figure !== id || chosen.includes(claim));
  return command.type === "act"
    ? { ...command, figures: command.figures.filter(isIncluded) }
    : { ...command, moves: command.moves.filter(({ figure }) => isIncluded(figure)) };
}
