import type { VNode } from "preact";
import type { ForecastView } from "../explain/forecast.ts";
import { Facts } from "../ui/layout.tsx";

/** The facts, the modifiers and the odds of something that has yet to be done. */
export function Forecast({ forecast }: { forecast: ForecastView | undefined }): VNode | null {
  if (!forecast) return null;
  const { facts, modifiers, odds } = forecast;
  return (
    <div class="sc-forecast">
      <Facts facts={facts} />
      {modifiers.length > 0 && (
        <ul class="sc-modifiers">
          {modifiers.map(({ helps, value, reason }) => (
            <li class={helps ? "sc-helps" : "sc-hinders"}>
              <b>{value}</b> {reason}
            </li>
          ))}
        </ul>
      )}
      {odds.map(({ label, width, percent }) => (
        <div class="sc-odds">
          <span>{label}</span>
          <span class="sc-bar">
            <span style={{ width: `${width}%` }} />
          </span>
          <b>{percent}</b>
        </div>
      ))}
    </div>
  );
}
