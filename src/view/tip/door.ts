import { explain } from "../../rules/commands/refusal.ts";
import { blowsLeft } from "../../rules/doors/breaking.ts";
import { type Door, hasDoorTables, isClosed } from "../../rules/doors/door.ts";
import { applicablePhrases, phrase } from "../../rules/phrase.ts";
import type { BattleView } from "../battle-view.ts";
import { type ForecastView, presentForecasts } from "../explain/forecast.ts";
import { forecastOf } from "../gestures/intent.ts";
import { namesOf } from "../language/words.ts";
import { meaningOfClick } from "../session/doors.ts";
import type { Session } from "../session/session.ts";

interface DoorView {
  /** What a click on it would do, or else its state. */
  readonly title: string;
  readonly refusal?: string | undefined;
  readonly forecast?: ForecastView | undefined;
  readonly footnotes: readonly string[];
}

export function presentDoor(
  session: Session,
  { battle }: BattleView,
  door: Door,
  byTouch: boolean,
): DoorView {
  const [{ words }, names] = [session.host, namesOf(battle)];
  const click = meaningOfClick(session, door);
  const state = words.text(`door.state.${door.door}`);
  const prompt = words.text(byTouch ? "tip.tap" : "tip.click");
  if (click.does === "swing") {
    const title = words.text(isClosed(door.door) ? "action.openDoor.name" : "action.shutDoor.name");
    return { title, footnotes: [state, words.text("door.byHand"), prompt] };
  }
  if (click.does === "nothing") {
    const why = click.refusal && explain(click.refusal);
    const isRefused = session.pointer.handlers.length > 0;
    const facts = applicablePhrases(
      isClosed(door.door) &&
        hasDoorTables(battle) &&
        phrase("door.blowsLeft", { blows: blowsLeft(battle.tables.doors, door) }),
      !isRefused && why,
    );
    return {
      title: state,
      refusal: isRefused && why ? words.say(why, names) : undefined,
      footnotes: facts.map((fact) => words.say(fact, names)),
    };
  }
  const { action, able, refusal } = click.intent;
  const shown = refusal ?? (battle.settings.enforcement === "warn" ? able[0]?.waived[0] : undefined);
  const forecasts = able.flatMap((judged) => forecastOf(battle, click.intent, judged) ?? []);
  return {
    title: words.text(`action.${action.id}.name`),
    refusal: shown && words.say(explain(shown), names),
    forecast: presentForecasts(words, names, forecasts),
    footnotes: [
      state,
      ...(able.length > 1 ? [words.text("tip.group", { count: able.length })] : []),
      ...(refusal ? [] : [prompt]),
    ],
  };
}
