import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { currentStep } from "../card/narration.ts";
import { renderCaption } from "../card/render-card.ts";
import { useSession } from "../session/context.tsx";
import { Button } from "../ui/button.tsx";
import { keepClear } from "./keep-clear.ts";

/** Over the table: who fought and what came of it, for the part of a long entry that is being told. */
export function Caption(): VNode {
  const session = useSession();
  const { telling } = session;
  const { words } = session.host;
  const step = currentStep(session);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current && step) keepClear(box.current, step.figures, session);
  }, [telling.at?.place, step?.number]);

  return (
    <div class="sc-corner" role="status">
      {step && (
        <div class="sc-caption" ref={box}>
          <div dangerouslySetInnerHTML={{ __html: renderCaption(words, step.card, step.part) }} />
          <div class="sc-corner-buttons sc-small">
            <span>{words.text("caption.step", { step: step.number, steps: step.count })}</span>
            <Button name="nextPart" onClick={() => telling.next(step.count)}>
              {words.text("caption.next")}
            </Button>
            <Button name="skipTelling" onClick={() => telling.skip()}>
              {words.text("caption.skip")}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}
