import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Forecast } from "../parts/forecast.tsx";
import { Markers } from "../parts/markers.tsx";
import { useSession } from "../session/context.tsx";
import { classes } from "../ui/classes.ts";
import { Aside } from "../ui/layout.tsx";
import { TipPositioner } from "./position.ts";
import { presentTip } from "./present.ts";

/** Beside the pointer: what a drag or a click would do. */
export function Tip(): VNode {
  const session = useSession();
  const holder = useRef<HTMLDivElement>(null);
  const isByTouch = useSignal(false);
  useLayoutEffect(() => {
    const place = holder.current && new TipPositioner(holder.current, isByTouch, () => session.taps.forget());
    return () => place?.dispose();
  }, []);
  const tip = presentTip(session, isByTouch.value);
  return (
    <div class="sc-tip-holder" ref={holder}>
      {tip && (
        <div
          class={classes(
            "sc-tip",
            tip.refusal !== undefined && "sc-refused",
            !!tip.warnings?.length && "sc-risky",
          )}
        >
          <strong>{tip.title}</strong>
          {tip.refusal && <p class="sc-refusal">{tip.refusal}</p>}
          {tip.warnings?.map((warning) => (
            <p class="sc-danger">⚠ {warning}</p>
          ))}
          <Forecast forecast={tip.forecast} />
          <Markers markers={tip.markers ?? []} />
          {tip.footnotes?.map((note) => (
            <Aside>{note}</Aside>
          ))}
        </div>
      )}
    </div>
  );
}
