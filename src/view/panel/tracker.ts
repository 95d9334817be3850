import { areComputers } from "../../opponent/computer-squads.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { FigureId } from "../../rules/battle/figure.ts";
import { sideOf, squadOf } from "../../rules/battle/forces.ts";
import { setUpFaults } from "../../rules/battle/set-up-faults.ts";
import { judgeTurnAction } from "../../rules/commands/act.ts";
import { explain } from "../../rules/commands/refusal.ts";
import { playsFor } from "../../rules/commands/sender.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { viewOf } from "../battle-view.ts";
import { describeRule } from "../forms/special-rules.ts";
import type { Hand } from "../hand/hand.ts";
import { yetToAct } from "../hand/next.ts";
import type { Seat } from "../host.ts";
import { namesOf, type Words } from "../language/words.ts";
import { PREFERENCES, prefers } from "../stores/preferences.ts";
import { awaitedFrom } from "../tip/turn-alert.ts";
import { presentResult } from "./aims.ts";

/** Whose move it is, what to do next, and the buttons that move the game on. */
export function presentTracker(hand: Hand, seat: Seat): object {
  const { words } = hand.host;
  const { battle } = seat.journal;
  const common = {
    name: words.name(battle.name),
    round: roundOf(words, battle),
    called:
      awaitedFrom(seat) !== undefined &&
      (!hand.host.hotSeat || battle.squads.some(({ computer }) => computer)),
    gm: seat.sender.gm,
    faults: seat.sender.gm && presentFaults(words, seat.journal),
    preferences: PREFERENCES.filter((id) => id !== "terrainOverPicture" || battle.picture).map((id) => ({
      id,
      label: words.text(`preference.${id}`),
      on: prefers(hand.host, id),
    })),
    conditions: presentWeather(words, seat.journal),
    taping: hand.tool?.id === "tape",
    freeMoves: hand.freeMoves,
    outlook: hand.showsOutlook,
    hints: awaitedFrom(seat) === "move" && hand.host.games.get(seat.journal.ruleset.id).tactics !== undefined,
  };
  switch (battle.stage) {
    case "setUp":
      return {
        ...common,
        title: words.text("stage.setUp"),
        advice: words.text(seat.sender.gm ? "tracker.setUpGm" : "tracker.setUp"),
        mayBegin: seat.sender.gm,
      };
    case "over": {
      const colours = battle.result?.winners.map((id) => sideOf(battle, id).colour);
      return { ...common, ...presentResult(words, battle), colours, over: true };
    }
    case "playing":
      return { ...common, ...presentDue(hand, seat) };
  }
}

const knownFaults = new WeakMap<Battle, object | undefined>();

/** What is impossible about the table, and whether one click would mend any of it. */
export function presentFaults(words: Words, { ruleset, battle }: Journal): object | undefined {
  if (battle.stage === "over" || (battle.stage === "playing" && battle.round > 1)) return undefined;
  if (!knownFaults.has(battle)) {
    const faults = setUpFaults(ruleset, battle);
    const list = faults.map((fault) => words.say(fault, namesOf(battle)));
    knownFaults.set(
      battle,
      list.length > 0 ? { list, mendable: faults.some(({ key }) => key.startsWith("fault.")) } : undefined,
    );
  }
  return knownFaults.get(battle);
}

function presentWeather(words: Words, { ruleset, battle: { conditions } }: Journal): string {
  const { name, sight, rules } = conditions;
  const limit =
    sight === null
      ? words.name(name)
      : words.text("sight.limited", { name: name || "@conditions.unnamed", sight });
  return [limit, ...rules.map((rule) => describeRule(words, rule, ruleset))].join(" ").trim();
}

function roundOf(words: Words, { round, stage, settings: { rounds } }: Battle): string | undefined {
  if (stage === "setUp") return undefined;
  return rounds === null
    ? words.text("stage.playing", { round })
    : words.text("tracker.roundOf", { round, rounds });
}

/** Those that this user would leave idle by passing play on, in the order of the forces. */
export function stillIdle(hand: Hand): FigureId[] {
  const { battle } = hand;
  const waiting = new Set(yetToAct(hand));
  return (battle?.figures ?? [])
    .filter((figure) => battle && waiting.has(figure) && !squadOf(battle, figure.squad).computer)
    .map(({ id }) => id);
}

function presentDue(hand: Hand, seat: Seat): object {
  const { sender } = seat;
  const { battle, ruleset } = viewOf(hand.host, seat);
  const { words } = hand.host;
  const cast = namesOf(battle);
  const { sides, title, advice } = ruleset.due(battle);
  const isComputers = areComputers(battle, sides);
  const isMine = playsFor(battle, sender, sides) && !isComputers;
  const actions =
    isMine && !battle.pending ? ruleset.turnActions.filter((action) => action.suits(battle)) : [];
  const computer = hand.host.isPaused ? "tracker.computerWaits" : "tracker.computer";
  const waiting = words.text(isComputers ? computer : "tracker.waiting");
  return {
    title: words.say(title, cast),
    advice: battle.pending ? undefined : isMine ? words.say(advice, cast) : waiting,
    colours: sides.map((id) => sideOf(battle, id).colour),
    actions: actions.map((action, index) => {
      const label = words.text(`action.${action.id}.name`);
      const hint = words.text(`action.${action.id}.hint`);
      const buttons = (action.options?.(battle) ?? [undefined]).map((option) => {
        const { refusal } = judgeTurnAction(battle, action, option?.id);
        return {
          id: action.id,
          option: option?.id,
          label: option ? words.say(option.label, cast) : label,
          hint: refusal ? words.say(explain(refusal), cast) : hint,
          refused: refusal !== undefined,
          figures: option?.figures && JSON.stringify(option.figures),
          main: index === 0 && !option,
        };
      });
      const idle = index === 0 ? stillIdle(hand) : [];
      return {
        heading: action.options && label,
        buttons,
        idle: idle.length > 0 && { count: idle.length, figures: JSON.stringify(idle) },
      };
    }),
  };
}
