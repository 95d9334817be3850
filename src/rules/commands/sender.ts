import type { Question } from "../dice/question.ts";
import type { Battle } from "../battle/battle.ts";
import type { Figure, SideId, SquadId } from "../battle/figure.ts";
import { figureOf } from "../battle/forces.ts";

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
