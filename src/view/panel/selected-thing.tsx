import type { VNode } from "preact";
import { svgDataUrl } from "../art/portrait.ts";
import { paintThing } from "../art/things.ts";
import { useBattle } from "../session/use-battle.ts";
import { presentThing } from "../tip/thing.ts";
import { turnThing } from "../tools/keys.ts";
import { Button, Buttons, CloseButton } from "../ui/button.tsx";
import { Aside, Facts } from "../ui/layout.tsx";

/** The selected thing: what it needs, and what the selected figures may do with it. */
export function SelectedThing(): VNode | null {
  const here = useBattle();
  const { session, seat, words } = here;
  const { thing } = session.selection;
  if (!thing) return null;
  const { title, refusal, facts, isUsable } = presentThing(session, here, thing);
  return (
    <section
      class="sc-selection sc-selected-thing"
      aria-label={words.name(thing.name)}
      aria-live="polite"
      tabIndex={-1}
    >
      <div class="sc-who">
        <img src={svgDataUrl(paintThing(thing.kind, thing.state))} alt="" />
        <h3>{words.name(thing.name)}</h3>
        <CloseButton name="releaseThing" onClick={() => session.selection.setThing(undefined)} />
      </div>
      <Facts facts={facts} />
      {refusal && <Aside>{refusal}</Aside>}
      <Buttons small>
        {isUsable && (
          <Button name="useThing" onClick={() => session.pointer.clickOnThing(thing.id)}>
            {title}
          </Button>
        )}
        {seat.sender.gm && (
          <>
            <Button name="turnThing" value="back" onClick={() => turnThing(session, thing.id, true)}>
              ↺ {words.text("selection.turnLeft")}
            </Button>
            <Button name="turnThing" value="on" onClick={() => turnThing(session, thing.id, false)}>
              ↻ {words.text("selection.turnRight")}
            </Button>
          </>
        )}
      </Buttons>
    </section>
  );
}
