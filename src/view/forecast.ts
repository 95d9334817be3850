import type { Forecast } from "../rules/battle/ruleset.ts";
import type { Modifier } from "../rules/dice/modifier.ts";
import type { Cast, Words } from "./words.ts";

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
  return modifiers.map(({ reason, value }) => ({
    value: words.signed(value),
    reason: words.text(`modifier.${reason}`),
    helps: value > 0,
  }));
}

export function presentForecast(
  words: Words,
  cast: Cast,
  forecast: Forecast | undefined,
): ForecastView | undefined {
  if (!forecast || forecast.facts.length + forecast.odds.length === 0) return undefined;
  return {
    facts: forecast.facts.map((fact) => words.say(fact, cast)),
    modifiers: presentModifiers(words, forecast.modifiers),
    odds: forecast.odds.map(({ of, chance }) => ({
      label: words.text(`chance.${of}`),
      percent: words.percent(chance),
      width: Math.round(chance * 100),
    })),
  };
}
