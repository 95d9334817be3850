import type { VNode } from "preact";
import type { MarkerView } from "../explain/markers.ts";
import { Markup } from "../ui/layout.tsx";

export function Markers({ markers }: { markers: readonly MarkerView[] }): VNode | null {
  if (markers.length === 0) return null;
  return (
    <ul class="sc-markers">
      {markers.map(({ id, svg, label }) => (
        <li key={id} data-marker={id}>
          <Markup html={svg} />
          {label}
        </li>
      ))}
    </ul>
  );
}
