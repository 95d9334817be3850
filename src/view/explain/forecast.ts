import { deepEqual } from "fast-equals";
import type { Forecast } from "../../rules/ruleset/ruleset.ts";
import type { Modifier } from "../../rules/dice/modifier.ts";
import type { NameLookup, Words } from "../language/words.ts";

export interface ModifierView {
  readonly value: string;
  readonly reason: string;
  readonly helps: boolean;
}

export interface ForecastView {
  readonly facts: readonly string[];
  readonly modifiers: readonly ModifierView[];
  readonly odds: readonly { label: string; percent: string; width: number }[];
}

export function presentModifiers(words: Words, modifiers: readonly Modifier[] = []): ModifierView[] {
  return modifiers.map(({ reason, value, name }) => ({
    value: value === 0 ? "★" : words.signed(value),
    reason: name === undefined ? words.text(`modifier.${reason}`) : words.name(name),
    helps: value >= 0,
  }));
}

export function presentForecast(
  words: Words,
  names: NameLookup,
  forecast: Forecast | undefined,
): ForecastView | undefined {
  if (!forecast || forecast.facts.length + forecast.odds.length === 0) return undefined;
  return {
    facts: forecast.facts.map((fact) => words.say(fact, names)),
    modifiers: presentModifiers(words, forecast.modifiers),
    odds: forecast.odds.map(({ of, chance }) => ({
      label: words.text(`chance.${of}`),
      percent: words.percent(chance),
      width: Math.round(chance * 100),
    })),
  };
}

/** Merges a group's forecasts: the facts and modifiers that all share, and each chance as a range. */
export function presentForecasts(
  words: Words,
  names: NameLookup,
  forecasts: readonly Forecast[],
): ForecastView | undefined {
  const views = forecasts.flatMap((forecast) => presentForecast(words, names, forecast) ?? []);
  const [first] = views;
  if (!first) return undefined;
  const shared = <Part>(partsOf: (view: ForecastView) => readonly Part[]): Part[] =>
    partsOf(first).filter((part) =>
      views.every((view) => partsOf(view).some((each) => deepEqual(each, part))),
    );
  const outcomes = new Set(forecasts.flatMap(({ odds }) => odds.map(({ of }) => of)));
  return {
    facts: shared(({ facts }) => facts),
    modifiers: shared(({ modifiers }) => modifiers),
    odds: Array.from(outcomes, (of) => ({
      label: words.text(`chance.${of}`),
      ...presentChanceRange(words, forecasts, of),
    })),
  };
}

export function presentChanceRange(
  words: Words,
  forecasts: readonly Forecast[],
  outcome: string,
): { percent: string; width: number } {
  const chances = forecasts.map(({ odds }) => odds.find(({ of }) => of === outcome)?.chance ?? 0);
  const ends = [Math.min(...chances), Math.max(...chances)].map((chance) => words.percent(chance));
  const mean = chances.reduce((sum, chance) => sum + chance, 0) / chances.length;
  return { percent: [...new Set(ends)].join("–"), width: Math.round(mean * 100) };
}
