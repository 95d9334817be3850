import type { VNode } from "preact";
import { FORMATIONS, WHEELS } from "../gestures/formations/layout.ts";
import { useBattle } from "../session/use-battle.ts";
import { mayForm, shapeInHand, takeShape } from "../tools/formation.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { Aside } from "../ui/layout.tsx";

/** Offered while several figures are selected, and no other order is half given. */
export function Formations(): VNode | null {
  const { session, words } = useBattle();
  const { pointer } = session;
  if (!mayForm(session) || (pointer.readied ?? pointer.allocation)) return null;
  const inHand = shapeInHand(session);
  return (
    <>
      <Buttons small label={words.text("formation.title")}>
        <b class="sc-row-label">{words.text("formation.title")}</b>
        {[...FORMATIONS, ...WHEELS].map((shape) => (
          <Button
            key={shape}
            name="formation"
            value={shape}
            title={words.text(`formation.${shape}.hint`)}
            pressed={shape === inHand}
            onClick={() => (shape === inHand ? pointer.useTool(undefined) : takeShape(session, shape))}
          >
            {words.text(`formation.${shape}.name`)}
          </Button>
        ))}
      </Buttons>
      {inHand && <Aside>{words.text(`formation.${inHand}.hint`)}</Aside>}
    </>
  );
}
