/** The movement table, and which of its gaits a figure may use. */
import type { Cm } from "../../../../rules/geometry/point.ts";
import { paceWithLoad } from "../../../../rules/things/burden.ts";
import { specials } from "../specials.ts";
import { type ColonialBattle, type ColonialFigure, type Gait, GAITS, type Pace } from "../state.ts";
import { crewOf, isMounted } from "../status.ts";
import type { Rate } from "../tables.ts";

/** C14: a horse goes up or down these by one step a move. */
const HORSE_PACES: readonly Pace[] = ["halt", "walk", "trot", "gallop"];

export function isGait(name: string | undefined): name is Gait {
  return GAITS.some((gait) => gait === name);
}

export function isFast(pace: Pace): boolean {
  return pace === "run" || pace === "trot" || pace === "gallop";
}

export function canHalt({ condition }: ColonialFigure): boolean {
  return HORSE_PACES.indexOf(condition.formerPace) <= 1;
}

/** The figure's row of the movement table. */
export function ratesOf(battle: ColonialBattle, figure: ColonialFigure): Partial<Record<Gait, Rate>> {
  const { rates } = battle.tables.movement;
  if (figure.kind === "elephant") return crewOf(battle, figure).length > 0 ? rates.elephant : rates.dragging;
  if (figure.kind === "mount" || figure.condition.leads !== null) return rates.dragging;
  return isMounted(battle, figure) ? rates.mounted : rates[figure.profile.troops];
}

/** How far a whole move at a gait goes. It is 0 where the gait is not allowed. */
export function allowanceOf(
  battle: ColonialBattle,
  figure: ColonialFigure,
  gait: Gait,
  difficult: boolean,
): Cm {
  const withLoad = (figure.condition.stride?.used ?? 0) + paceWithLoad(battle, figure);
  return Math.min(unladenAllowanceOf(battle, figure, gait, difficult), withLoad);
}

function unladenAllowanceOf(
  battle: ColonialBattle,
  figure: ColonialFigure,
  gait: Gait,
  difficult: boolean,
): Cm {
  const rate = ratesOf(battle, figure)[gait];
  const share = figure.condition.wounds > 0 ? battle.tables.movement.woundedShare : 1;
  const usual = difficult ? rate?.difficult : rate?.normal;
  if (!usual) return 0;
  const own =
    gait === "crawl"
      ? usual
      : Math.max(1, specials.changed(battle, figure, "move", usual + figure.profile.speed));
  return own * share;
}

/** How far the next move could go at its best gait. A load does not count, since it can be put down first. */
export function nextAllowanceOf(battle: ColonialBattle, figure: ColonialFigure, difficult: boolean): Cm {
  return gaitsAfter(battle, figure, figure.condition.pace).reduce(
    (most, gait) => Math.max(most, unladenAllowanceOf(battle, figure, gait, difficult)),
    0,
  );
}

/** The gaits that a figure may use for the rest of this move, the slowest first. */
export function gaitsOf(battle: ColonialBattle, figure: ColonialFigure): Gait[] {
  const { stride, formerPace } = figure.condition;
  const gaits = gaitsAfter(battle, figure, formerPace);
  // C11: a move is made at the fastest gait that any part of it took.
  return stride ? gaits.slice(Math.max(0, gaits.indexOf(stride.gait))) : gaits;
}

function gaitsAfter(battle: ColonialBattle, figure: ColonialFigure, formerPace: Pace): Gait[] {
  const { prone, wounds } = figure.condition;
  const rated = Object.keys(ratesOf(battle, figure));
  let gaits = GAITS.filter((gait) => rated.includes(gait) && (gait === "crawl") === prone);
  // C30: the seriously wounded can only walk.
  if (wounds > 0) gaits = gaits.filter((gait) => gait === "walk" || gait === "drag");
  else if (rated.includes("trot")) {
    const former = Math.max(0, HORSE_PACES.indexOf(formerPace));
    gaits = gaits.filter((gait) => Math.abs(HORSE_PACES.indexOf(gait) - former) <= 1);
  }
  return gaits;
}

/** C11: the gait that a figure takes unless its player picks another. */
export function usualGait(battle: ColonialBattle, figure: ColonialFigure): Gait {
  const { stride, formerPace } = figure.condition;
  const gaits = gaitsOf(battle, figure);
  const kept = stride?.gait ?? (isMounted(battle, figure) ? formerPace : undefined);
  return gaits.find((gait) => gait === kept) ?? gaits[0] ?? "walk";
}
