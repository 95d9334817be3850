/** C49, C50: a march, step by step, until the turn ends, the squad falls at a ford or it meets an enemy. */
import { figureOf } from "../../../../rules/battle/forces.ts";
import { secrecyOf } from "../../../../rules/battle/knowledge.ts";
import type { Forecast, Movement, MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { type Phrase, phrase } from "../../../../rules/phrase.ts";
import { fallTest } from "../../rules/movement/falling.ts";
import { type Step, stepsOf, unfinishedStep } from "./march.ts";
import { enemiesInSight, exposureOf } from "./meeting.ts";
import { fightersIn } from "./members.ts";
import { planMarch } from "./plan.ts";
import type { Banner, Campaign, CampaignMap, CampaignPlay } from "./state.ts";

export const movement: Movement<Campaign> = {
  reach: () => [],
  zones: () => [],
  plan: planMarch,
  forecast,
  perform: march,
};

export function describe(map: CampaignMap, plan: MovePlan): Phrase {
  const { steps } = stagesOf(map, plan);
  const turns = (steps.at(-1)?.ends ?? 0) - (steps[0]?.begins ?? 0);
  return phrase("campaign.march", { squares: steps.length, turns });
}

function stagesOf(
  map: CampaignMap,
  { figure, path }: MovePlan,
): { steps: Step[]; entered: Step[]; unfinished: Step | undefined } {
  const steps = stepsOf(map, figureOf(map, figure), path.slice(1));
  const unfinished = unfinishedStep(steps);
  return { steps, entered: steps.filter((step) => step !== unfinished), unfinished };
}

function forecast(map: CampaignMap, plan: MovePlan): Forecast {
  const { steps, entered, unfinished } = stagesOf(map, plan);
  const facts = [...new Set(steps.map(({ ground }) => ground))].map((ground) =>
    phrase(`campaign.ground.${ground}`),
  );
  if (unfinished) facts.push(phrase("campaign.carriesOver", { turns: unfinished.ends - 1 }));
  if (!entered.some(({ wades }) => wades)) return { facts, odds: [] };
  const outcomes = outcomesOf(() => fordTest(map, figureOf(map, plan.figure)));
  return { facts, odds: [{ of: "falls", chance: chanceOf(outcomes, (fell) => fell) }] };
}

/** One C12 test for the crossing, in difficult ground, as the squad's leader would take it. */
function fordTest({ tables: { falls } }: CampaignMap, { id, profile }: Banner): Procedure<boolean> {
  const fighters = fightersIn(profile.members);
  const leader = fighters.find(({ kind }) => kind === "leader") ?? fighters[0];
  return fallTest(falls[leader?.mount ? "mounted" : (leader?.profile.troops ?? "regular")], true, id);
}

function* march(play: CampaignPlay, plan: MovePlan): Procedure {
  const { figure } = plan;
  const { entered, unfinished } = stagesOf(play.battle, plan);
  const path = [play.figure(figure).at];
  let halt: Halt | undefined;
  for (const step of entered) {
    path.push(step.square);
    halt = yield* enter(play, figure, step);
    if (halt) break;
  }
  if (unfinished && !halt) {
    const { square, paid, begins } = unfinished;
    play.setCondition(figure, { spent: 1, entering: { square, paid: paid + 1 - begins } });
  }
  const secrecy = secrecyOf(exposureOf(play.battle, play.figure(figure)));
  play.tell("marched", { figure, values: { squares: path.length - 1 }, path, rule: "C49", ...secrecy });
  if (halt?.fallen) play.tell("heldAtFord", { figure, rule: "C49" });
  for (const { id } of halt?.met ?? []) play.tell("squadsMeet", { figure, target: id, rule: "C50" });
}

/** Why a march ends before its last step. */
interface Halt {
  readonly fallen: boolean;
  readonly met: readonly Banner[];
}

function* enter(play: CampaignPlay, id: string, { square, wades, ends }: Step): Procedure<Halt | undefined> {
  const known = new Set(enemiesInSight(play.battle, play.figure(id)).map((enemy) => enemy.id));
  play.put(id, square);
  const met = enemiesInSight(play.battle, play.figure(id)).filter((enemy) => !known.has(enemy.id));
  const fallen = wades && (yield* fordTest(play.battle, play.figure(id)));
  const halts = fallen || met.length > 0;
  const lost = fallen ? play.battle.tables.ford.heldTurns : 0;
  play.setCondition(id, { spent: halts ? 1 + lost : Math.min(1, ends), entering: null, fallen });
  return halts ? { fallen, met } : undefined;
}
