import type { Question } from "../dice/question.ts";
import type { Battle } from "../battle/battle.ts";
import type { Figure, SideId, SquadId } from "../battle/figure.ts";
import { figureOf, areAllied } from "../battle/forces.ts";

/** Who sent a command. The host authenticates this; the command itself never names its sender. */
export interface Sender {
  readonly id: string;
  readonly gm: boolean;
  readonly squads: readonly SquadId[];
}

export function commands({ gm, squads }: Sender, figure: Figure): boolean {
  return gm || squads.includes(figure.squad);
}

export function playsFor(battle: Battle, { gm, squads }: Sender, sides: readonly SideId[]): boolean {
  return gm || battle.squads.some(({ id, side }) => squads.includes(id) && sides.includes(side));
}

export function mayAnswer(battle: Battle, sender: Sender, { figure, side }: Question): boolean {
  if (figure !== undefined) return commands(sender, figureOf(battle, figure));
  return playsFor(battle, sender, side === undefined ? battle.sides.map(({ id }) => id) : [side]);
}

/**
 * A player who joins a side learns its secrets. So one with squads brings an army only to their own team. One with
 * none needs a team that has no squads yet, or has no player and no secrets. The GM can give any squad to anyone.
 */
export function mayBringArmyTo(battle: Battle, { gm, squads }: Sender, side: SideId): boolean {
  const team = battle.squads.filter((squad) => areAllied(battle, squad.side, side));
  if (gm || team.some(({ id }) => squads.includes(id))) return true;
  const hasSecrets =
    battle.settings.privateAims ||
    battle.figures.some((figure) => figure.hidden && areAllied(battle, figure.side, side));
  return squads.length === 0 && team.every(({ player }) => player === null && !hasSecrets);
}
