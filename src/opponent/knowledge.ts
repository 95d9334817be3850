import type { Battle } from "../rules/battle/battle.ts";
import type { Figure, SideId } from "../rules/battle/figure.ts";
import { areAllied } from "../rules/battle/forces.ts";

const NOWHERE = { x: 0, y: 0 };

/**
 * A battle as one side's players know it: hidden enemies are off the table, and private aims are blank.
 * The computer never takes the breach that a GM would let pass, so here the rules are always enforced.
 */
export function knownTo(side: SideId, battle: Battle): Battle {
  const { figures, sides, settings } = battle;
  const isUnseen = (figure: Figure): boolean => figure.hidden && !areAllied(battle, side, figure.side);
  return {
    ...battle,
    settings: { ...settings, enforcement: "enforce" },
    sides: sides.map((each) =>
      settings.privateAims && each.id !== side ? { ...each, briefing: "", aims: [] } : each,
    ),
    figures: figures.some(isUnseen)
      ? figures.map((figure) => (isUnseen(figure) ? { ...figure, presence: "gone", at: NOWHERE } : figure))
      : figures,
  };
}
