/** Checks a march. It ignores unseen enemies, since a refusal would reveal them. */
import { isOnTable } from "../../../../rules/battle/figure.ts";
import { areEnemies } from "../../../../rules/battle/forces.ts";
import { isHiddenFrom } from "../../../../rules/battle/knowledge.ts";
import { foul, impossible, type Refusal } from "../../../../rules/commands/refusal.ts";
import type { MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { lengthOf, type Path } from "../../../../rules/geometry/path.ts";
import { distance, within } from "../../../../rules/geometry/point.ts";
import { isSameSquare, squareAt } from "../../../../rules/geometry/squares.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { SQUARE } from "./ground.ts";
import { hasTimeLeft, type Step, stepsOf, unfinishedStep } from "./march.ts";
import type { Banner, CampaignMap } from "./state.ts";

export function planMarch(map: CampaignMap, banner: Banner, dragged: Path): MovePlan {
  const steps = stepsOf(map, banner, dragged.slice(1));
  const path = [banner.at, ...steps.map(({ square }) => square)];
  const inTime = steps.filter(({ begins }) => hasTimeLeft(begins));
  return {
    figure: banner.id,
    path: steps.length > 0 ? path : [banner.at, banner.at],
    gait: "march",
    used: lengthOf(path),
    allowance: inTime.length * SQUARE,
    difficult: false,
    contacts: [],
    objections: [...haltedBecause(map, banner), ...objectionsTo(map, banner, steps)],
  };
}

export function* haltedBecause({ turn }: CampaignMap, { id, side, condition }: Banner): Iterable<Refusal> {
  const about = { figure: { figure: id } };
  if (condition.table !== null) yield impossible("atATable", about);
  if (turn.side !== side) yield foul("notItsMove", about);
  if (!hasTimeLeft(condition.spent)) yield foul(condition.fallen ? "heldAtFord" : "marchIsOver", about);
}

function* objectionsTo(map: CampaignMap, banner: Banner, steps: readonly Step[]): Iterable<Refusal> {
  const known = map.figures.filter(
    (other) => other.id !== banner.id && isOnTable(other) && !isHiddenFrom(map, [banner.side], other),
  );
  const stop = steps.at(unfinishedStep(steps) ? -2 : -1);
  if (steps.length === 0) yield impossible("sameSquare");

  let from = squareAt(map.table, banner.at);
  for (const step of steps) {
    if (!within(distance(from, step.square), SQUARE)) yield impossible("notAStep");
    if (step.forbidden) yield foul("forbiddenGround", { ground: phrase(`campaign.ground.${step.ground}`) });
    if (!hasTimeLeft(step.begins)) yield foul("beyondTheTurn");
    const other = known.find(({ at }) => isSameSquare(squareAt(map.table, at), step.square));
    if (other && (step === stop || areEnemies(map, banner, other)))
      yield foul("squareTaken", { other: { figure: other.id } });
    from = step.square;
  }
}
