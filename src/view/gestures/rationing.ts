/** A group that needs more orders than its squad has. The player says who gets them. */
import type { Battle } from "../../rules/battle/battle.ts";
import type { FigureId } from "../../rules/battle/figure.ts";
import type { Command, CommandOf } from "../../rules/commands/command.ts";
import type { Ration } from "../../rules/ruleset/ruleset.ts";
import type { BattleView } from "../battle-view.ts";
import type { Drag } from "./drop.ts";
import { forecastOf, type Intent } from "./intent.ts";

/** A figure that would use up one of its squad's stock. */
export interface Claim extends Ration {
  readonly figure: FigureId;
  /** Of what it hopes for, so that the likeliest are picked to begin with. */
  readonly chance?: number | undefined;
}

export interface Rationing {
  readonly command: CommandOf<"act" | "move">;
  /** Only those of the squads that are short. */
  readonly claims: readonly Claim[];
  readonly chosen: readonly Claim[];
}

/** Nothing, if there is enough for all. */
function rationingOf(
  { settings }: Battle,
  command: Rationing["command"],
  all: readonly Claim[],
): Rationing | undefined {
  const rivals = (claim: Claim, among: readonly Claim[]): Claim[] =>
    among.filter(({ squad }) => squad === claim.squad);
  const claims = all.filter((claim) => rivals(claim, all).length > claim.left);
  if (claims.length === 0 || settings.enforcement !== "enforce") return undefined;
  const likeliest = claims.toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  return {
    command,
    claims,
    chosen: likeliest.filter((claim) => rivals(claim, likeliest).indexOf(claim) < claim.left),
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

/** Picks a figure or drops it. With nothing to spare, it takes the place of the one that was picked longest ago. */
export function toggleClaim(rationing: Rationing, id: FigureId): Rationing {
  const { claims, chosen } = rationing;
  const claim = claims.find(({ figure }) => figure === id);
  if (!claim) return rationing;
  if (chosen.includes(claim)) return { ...rationing, chosen: chosen.filter((each) => each !== claim) };
  const rivals = chosen.filter(({ squad }) => squad === claim.squad);
  const displaced = rivals.length >= claim.left ? rivals[0] : undefined;
  return { ...rationing, chosen: [...chosen.filter((each) => each !== displaced), claim] };
}

/** The command without those that were passed over. */
export function rationedCommand({ command, claims, chosen }: Rationing): Command {
  const goes = (id: FigureId): boolean =>
    claims.every((claim) => claim.figure !== id || chosen.includes(claim));
  return command.type === "act"
    ? { ...command, figures: command.figures.filter(goes) }
    : { ...command, moves: command.moves.filter(({ figure }) => goes(figure)) };
}
