import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { bearerOf, figureOf, joinedTo, squadOf } from "../../rules/battle/forces.ts";
import { explain } from "../../rules/commands/refusal.ts";
import { commands } from "../../rules/commands/sender.ts";
import type { Option } from "../../rules/dice/question.ts";
import { gap } from "../../rules/geometry/base.ts";
import type { Reach } from "../../rules/ruleset/ruleset.ts";
import { paintPortrait, svgAddress } from "../art/portrait.ts";
import { type BattleView, viewOf } from "../battle-view.ts";
import { describeRule } from "../forms/special-rules.ts";
import type { Hand } from "../hand/hand.ts";
import { type Armed, forecastOf, intend } from "../hand/intent.ts";
import type { Rationing } from "../hand/rationing.ts";
import type { Seat } from "../host.ts";
import { namedIn, namesOf, type Words } from "../language/words.ts";
import { presentForecast } from "../tip/forecast.ts";
import { type MarkerView, presentMarkers } from "./markers.ts";

const MOST_TARGETS = 8;

/** The selected figures: what they are, how far they can go and what they may do. */
export function presentSelection(hand: Hand, seat: Seat): object | undefined {
  const [{ sender }, view] = [seat, viewOf(hand.host, seat)];
  const { words } = hand.host;
  const { battle, ruleset } = view;
  const { figures } = hand;
  const [figure] = figures;
  if (!figure) return undefined;
  const alone = figures.length === 1;
  const mayAct =
    battle.stage === "playing" &&
    !battle.pending &&
    !hand.hindrance &&
    figures.every((each) => commands(sender, each));
  const markers = presentMarkers(words, view, figure);
  return {
    id: figure.id,
    hidden: figure.hidden,
    name: alone ? words.name(figure) : words.text("card.group", { count: figures.length }),
    squad: ruleset.headcount ? "" : words.name(squadOf(battle, figure.squad).name),
    portrait: svgAddress(paintPortrait(hand.host.painter, battle, figure)),
    facts: alone ? ruleset.report.figure(battle, figure).map((fact) => words.say(fact, namesOf(battle))) : [],
    companions: alone
      ? companionsOf(battle, figure, sender.gm).map((each) => ({ id: each.id, name: words.name(each) }))
      : [],
    rules: alone
      ? figure.rules.map((rule) => ({
          name: words.name(rule.name),
          text: describeRule(words, rule, ruleset),
        }))
      : [],
    markers: markers.filter(({ on }) => on && alone),
    byHand: sender.gm && markers.some(({ byHand }) => byHand) && presentByHand(markers, alone),
    ...(mayAct && {
      gaits: presentGaits(hand, view),
      actions: presentActions(hand, view),
      armed: presentArmed(hand, battle),
      rationing: hand.rationing && presentRationing(words, battle, hand.rationing),
    }),
  };
}

/** A marker that stands for numbers gets a row for each, and any other a switch. */
function presentByHand(markers: readonly MarkerView[], alone: boolean): object {
  return {
    switches: markers.filter(({ byHand, counters }) => byHand && !counters),
    counters: markers.flatMap(({ counters }) => (alone ? (counters ?? []) : [])),
  };
}

/** Crew have no base to click on, so they are reached through their bearer. So is a mount, for the GM to change. */
function companionsOf(battle: Battle, figure: Figure, gm: boolean): Figure[] {
  const bearer = bearerOf(battle, figure);
  return [bearer, ...joinedTo(battle, bearer)].filter(
    ({ id, kind }) => id !== figure.id && (gm || kind !== "mount"),
  );
}

function firstChoiceOfGaits({ battle, ruleset }: BattleView, figures: readonly Figure[]): readonly Reach[] {
  for (const figure of figures) {
    const reach = ruleset.movement.reach(battle, figure);
    if (reach.length > 1) return reach;
  }
  return [];
}

function presentGaits(hand: Hand, view: BattleView): object[] {
  const { words } = hand.host;
  const reach = firstChoiceOfGaits(view, hand.figures);
  const chosen = hand.gait ?? reach[0]?.gait;
  return reach
    .toSorted((a, b) => a.left - b.left)
    .map(({ gait, left }) => ({
      id: gait,
      label: words.text(`gait.${gait}`),
      left: words.text("tip.length", { length: left }),
      chosen: gait === chosen,
    }));
}

function presentActions(hand: Hand, { battle, ruleset }: BattleView): object[] {
  const { words } = hand.host;
  const { figures, armed } = hand;
  const cast = namesOf(battle);
  return ruleset.figureActions.flatMap((action) => {
    const suited = figures.filter((figure) => action.suits(battle, figure));
    if (suited.length === 0) return [];
    const name = words.text(`action.${action.id}.name`);
    const options =
      action.options &&
      optionsAmong(
        words,
        battle,
        suited.flatMap((each) => action.options?.(battle, each) ?? []),
      );
    return (options ?? [undefined]).map((option) => {
      const { refusal } = intend(battle, figures, { action, option: option?.id });
      return {
        id: action.id,
        option: option?.id,
        label: option ? words.text("tip.action", { action: name, target: option.label }) : name,
        hint: refusal ? words.say(explain(refusal), cast) : words.text(`action.${action.id}.hint`),
        refused: refusal !== undefined,
        armed: armed?.action === action && armed.option === option?.id,
      };
    });
  });
}

/** One option may mean a sword to an officer and a bayonet to his men, so its label names all that it stands for. */
function optionsAmong(
  words: Words,
  battle: Battle,
  options: readonly Option[],
): { id: string; label: string }[] {
  const labels = new Map<string, Set<string>>();
  for (const { id, label } of options)
    labels.set(id, (labels.get(id) ?? new Set<string>()).add(words.say(label, namesOf(battle))));
  return Array.from(labels, ([id, each]) => ({ id, label: [...each].join(" / ") }));
}

function presentRationing(words: Words, battle: Battle, { claims, chosen }: Rationing): object {
  const left = [...new Map(claims.map((claim) => [claim.squad, claim.left])).values()].reduce(
    (sum, each) => sum + each,
    0,
  );
  return {
    prompt: words.text("selection.whoGetsOrders", { left, count: claims.length }),
    none: chosen.length === 0,
    claims: claims.map((claim) => ({
      id: claim.figure,
      figures: JSON.stringify([claim.figure]),
      name: words.name(figureOf(battle, claim.figure)),
      percent: claim.chance === undefined ? "" : words.percent(claim.chance),
      chosen: chosen.includes(claim),
    })),
  };
}

function presentArmed(hand: Hand, battle: Battle): object | undefined {
  const { armed, figures } = hand;
  const { words } = hand.host;
  if (!armed) return undefined;
  const { action, option } = armed;
  const common = { id: action.id, option, hint: words.text(`action.${action.id}.hint`) };
  if (action.target) return { ...common, aiming: true, targets: presentTargets(hand, battle, armed) };
  return {
    ...common,
    forecast: presentForecast(words, namesOf(battle), forecastOf(battle, intend(battle, figures, armed))),
  };
}

/** The nearest possible targets, for those who play by keyboard and for targets with no base of their own. */
function presentTargets(hand: Hand, battle: Battle, armed: Armed): object[] {
  const { words } = hand.host;
  const { figures } = hand;
  const from = figureOf(battle, figures[0]?.id ?? "");
  const candidates = battle.figures.filter(isOnTable).sort((a, b) => gap(from, a) - gap(from, b));
  const targets: object[] = [];
  for (const target of candidates) {
    const intent = intend(battle, figures, armed, target);
    if (intent.refusal) continue;
    const chance = forecastOf(battle, intent)?.odds[0]?.chance;
    const name = words.name(namedIn(battle, target));
    targets.push({
      id: target.id,
      name,
      figures: JSON.stringify([target.id]),
      percent: chance === undefined ? "" : words.percent(chance),
    });
    if (targets.length === MOST_TARGETS) break;
  }
  return targets;
}
