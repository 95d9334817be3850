import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isInPlay, isOnTable } from "../../rules/battle/figure.ts";
import { areEnemies, bearerOf, findFigure } from "../../rules/battle/forces.ts";
import { explain, type Verdict } from "../../rules/commands/refusal.ts";
import { commands } from "../../rules/commands/sender.ts";
import { findDoor } from "../../rules/doors/door.ts";
import { gap, nearestTo } from "../../rules/geometry/base.ts";
import { lengthOf } from "../../rules/geometry/path.ts";
import { distance } from "../../rules/geometry/point.ts";
import { phrase } from "../../rules/phrase.ts";
import type { Forecast } from "../../rules/ruleset/ruleset.ts";
import type { BattleView } from "../battle-view.ts";
import { outlookOf } from "../explain/outlook.ts";
import { describeTerrain } from "../explain/terrain.ts";
import type { Drag } from "../gestures/drop.ts";
import { thingInView } from "../gestures/things.ts";
import type { Session } from "../session/session.ts";
import { forecastOf, type Intent } from "../gestures/intent.ts";
import { type Allocation, allocationOfDrag, allocationOfIntent } from "../gestures/allocation.ts";
import type { Seat } from "../host.ts";
import { lengthOn } from "../language/length.ts";
import { namedIn, namesOf, type Words } from "../language/words.ts";
import { type MarkerView, presentMarkers } from "../explain/markers.ts";
import {
  type ForecastView,
  presentForecast,
  presentForecasts,
  presentChanceRange,
} from "../explain/forecast.ts";
import { presentDoor } from "./door.ts";
import { presentThing } from "./thing.ts";

interface TipView {
  readonly title: string;
  readonly refusal?: string | undefined;
  readonly warnings?: readonly string[];
  readonly forecast?: ForecastView | undefined;
  readonly markers?: readonly MarkerView[];
  readonly footnotes?: readonly string[];
}

/** What a drag or a click would do, or else what lies under the pointer. */
export function presentTip(session: Session, byTouch = false): TipView | undefined {
  const { view, seat, host, pointer, hover, notices } = session;
  const [{ words }, { mode }] = [host, pointer];
  if (mode.name === "usingTool")
    return {
      title: mode.latest.hint(),
      footnotes: [...(mode.tool.notes?.() ?? []), ...(mode.cursor ? [words.text("tip.cursor")] : [])],
    };
  if (!seat || !view) return undefined;
  if (pointer.drag) {
    const tip = presentDrag(words, pointer.viewAfterTaking ?? view, pointer.drag);
    return tip && { ...tip, footnotes: [...(tip.footnotes ?? []), ...outlookNotes(session)] };
  }
  if (notices.current) return undefined;

  const thing = thingInView(view, hover.thing.value);
  if (thing) {
    const { title, refusal, facts, isUsable } = presentThing(session, view, thing);
    const prompt = isUsable ? [words.text(byTouch ? "tip.tap" : "tip.click")] : [];
    return { title, refusal, footnotes: [...facts, ...prompt] };
  }

  const { battle } = view;
  const door = findDoor(battle.table, hover.door.value);
  if (door) return presentDoor(session, view, door, byTouch);
  const figure = findFigure(battle, hover.figure.value ?? "");
  if (!figure) return hover.terrain.value && describeTerrain(words, hover.terrain.value);
  if (!isInPlay(figure) || !session.sees(figure)) return undefined;
  const [intent, ...others] = pointer.intentsOn(figure.id);
  const markers = presentMarkers(words, view, figure).filter(({ on }) => on);
  return intent
    ? { ...presentIntent(words, view, intent, others, byTouch), markers }
    : {
        title: words.name(namedIn(battle, figure)),
        markers,
        footnotes: [
          ...rangeTo(session, battle, seat, figure),
          ...(session.selection.ids[0] === figure.id ? outlookNotes(session) : []),
        ],
      };
}

function outlookNotes(session: Session): string[] {
  const { prospects } = outlookOf(session) ?? {};
  if (!prospects) return [];
  return [
    session.host.words.text("tip.outlook", {
      targets: prospects.filter(({ shot }) => shot).length,
      chargers: prospects.filter(({ charges }) => charges).length,
      shooters: prospects.filter(({ shoots }) => shoots).length,
    }),
  ];
}

/** Describes the distance to the figure's nearest enemy, preferring the enemies that this user commands. */
function rangeTo(session: Session, battle: Battle, { sender }: Seat, figure: Figure): string[] {
  const base = bearerOf(battle, figure);
  const enemies = battle.figures.filter((each) => isOnTable(each) && areEnemies(battle, figure, each));
  const own = enemies.filter((each) => commands(sender, each));
  const nearest = nearestTo(base, own.length > 0 ? own : enemies);
  if (!nearest) return [];
  const length = battle.table.squares ? distance(base.at, nearest.at) : Math.max(0, gap(base, nearest));
  const { words } = session.host;
  return [
    words.text("tip.nearest", {
      length: lengthOn(battle.table, length),
      enemy: words.name(namedIn(battle, nearest)),
    }),
  ];
}

function presentDrag(words: Words, view: BattleView, drag: Drag): TipView | undefined {
  const [{ battle, ruleset }, { command, moves }] = [view, drag];
  const [move] = moves;
  if (!move) return drag.things?.[0] && { title: words.name(drag.things[0].name) };
  if (command.type === "act") return { title: words.text(`action.${command.action}.name`) };
  if (command.type !== "move")
    return {
      title: words.say(lengthOn(battle.table, lengthOf(move.path))),
      refusal: objection(words, battle, move),
    };

  const { used, allowance, gait, difficult, contacts, refusal } = move;
  const stuck = moves.filter((each) => each.refusal).length;
  const dangers = moves.flatMap((each) =>
    each.refusal ? [] : (ruleset.movement.dangers?.(battle, each) ?? []),
  );
  const warnings = [...new Set(dangers.map((each) => words.say(each)))];
  const forecast = refusal
    ? undefined
    : presentForecast(words, namesOf(battle), ruleset.movement.forecast(battle, move));
  return {
    title: words.say(
      ruleset.movement.describe?.(battle, move) ??
        phrase(contacts.length > 0 ? "tip.charge" : "tip.move", {
          gait: phrase(`gait.${gait}`),
          used,
          allowance,
        }),
    ),
    refusal: objection(words, battle, move),
    warnings,
    forecast: forecast && { ...forecast, facts: forecast.facts.filter((fact) => !warnings.includes(fact)) },
    footnotes: [
      ...(refusal || ruleset.movement.describe || used > allowance + 0.05
        ? []
        : [words.text("tip.left", { left: Math.max(0, allowance - used) })]),
      ...(difficult ? [words.text("tip.difficult")] : []),
      ...(stuck > 0 && moves.length > 1 ? [words.text("tip.stuck", { stuck, all: moves.length })] : []),
      ...groupNotes(words, view, drag),
    ],
  };
}

/** What a group's move risks, and whether its squad has the orders for it. */
export function groupNotes(words: Words, view: BattleView, drag: Drag): string[] {
  return [...groupWarnings(words, view, drag), ...shortOfOrders(words, allocationOfDrag(view, drag))];
}

/** Returns each warning for a group's move, with the number of figures that it applies to. */
function groupWarnings(words: Words, { battle, ruleset }: BattleView, { moves }: Drag): string[] {
  const counts = new Map<string, number>();
  for (const move of moves.length > 1 ? moves : []) {
    const warnings = move.refusal ? [] : (ruleset.movement.warnings?.(battle, move) ?? []);
    for (const text of new Set(warnings.map((each) => words.say(each))))
      counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return Array.from(counts, ([what, count]) =>
    words.text("tip.someOfGroup", { count, all: moves.length, what }),
  );
}

function shortOfOrders(words: Words, allocation: Allocation | undefined): string[] {
  return allocation
    ? [words.text("tip.shortOfOrders", { left: allocation.chosen.length, count: allocation.claims.length })]
    : [];
}

function presentIntent(
  words: Words,
  { battle }: BattleView,
  intent: Intent,
  others: readonly Intent[],
  byTouch: boolean,
): TipView {
  const { action, target, able, refusal } = intent;
  const forecastsOf = (each: Intent): Forecast[] =>
    each.able.flatMap((judged) => forecastOf(battle, each, judged) ?? []);
  const short = shortOfOrders(words, allocationOfIntent(battle, intent));
  const alternatives = others.flatMap((other) => {
    const forecasts = forecastsOf(other);
    // An alternative shows the same outcome as the main action if it can, so that the two can be compared.
    const outcomes = forecasts[0]?.odds.map(({ of }) => of) ?? [];
    const outcome =
      forecastOf(battle, intent)?.odds.find(({ of }) => outcomes.includes(of))?.of ?? outcomes[0];
    return outcome === undefined
      ? []
      : words.text("tip.alternative", {
          action: phrase(`action.${other.action.id}.name`),
          outcome: phrase(`chance.${outcome}`),
          chance: presentChanceRange(words, forecasts, outcome).percent,
        });
  });
  return {
    title: words.text("tip.action", {
      action: phrase(`action.${action.id}.name`),
      target: target ? words.name(namedIn(battle, target)) : "",
    }),
    refusal: objection(words, battle, { refusal, waived: able[0]?.waived ?? [] }),
    forecast: presentForecasts(words, namesOf(battle), forecastsOf(intent)),
    footnotes: refusal
      ? []
      : [
          ...alternatives,
          ...(short.length > 0 || able.length < 2
            ? short
            : [words.text("tip.group", { count: able.length })]),
          ...(intent.command.spread
            ? [words.text("tip.spread", { count: intent.command.spread.length + 1 })]
            : []),
          words.text(byTouch ? "tip.tap" : "tip.click"),
        ],
  };
}

function objection(words: Words, battle: Battle, { refusal, waived }: Verdict): string | undefined {
  const shown = refusal ?? (battle.settings.enforcement === "warn" ? waived[0] : undefined);
  return shown && words.say(explain(shown), namesOf(battle));
}
