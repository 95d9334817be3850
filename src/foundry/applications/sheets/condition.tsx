import type { VNode } from "preact";
import type { Figure } from "../../../rules/battle/figure.ts";
import { sideOf, squadOf } from "../../../rules/battle/forces.ts";
import { viewOf } from "../../../view/battle-view.ts";
import { presentMarkers } from "../../../view/explain/markers.ts";
import { ChangeButton } from "../../../view/form/actions.tsx";
import { Select } from "../../../view/form/choices.tsx";
import type { Seat } from "../../../view/host.ts";
import { namesOf } from "../../../view/language/words.ts";
import { Markers } from "../../../view/parts/markers.tsx";
import { useSession } from "../../../view/session/context.tsx";
import { Buttons } from "../../../view/ui/button.tsx";
import { Aside, Facts, Markup } from "../../../view/ui/layout.tsx";
import { traitsOf } from "../../data/traits.ts";
import { type Edit, figureField } from "./edits.ts";
import { sendFrom } from "./figure-subject.ts";
import { TraitControls } from "./trait-controls.tsx";

interface Props {
  readonly seat: Seat;
  readonly figure: Figure;
  readonly edit: Edit;
  readonly disabled: boolean;
}

/** The state of a figure in its battle, which only the GM can change. */
export function Condition({ seat, figure, edit, disabled }: Props): VNode {
  const { host } = useSession();
  const { words } = host;
  const { battle, ruleset } = seat.journal;
  const side = sideOf(battle, figure.side);
  const markers = presentMarkers(words, viewOf(host, seat), figure).filter(
    ({ on, byHand }) => on || (byHand && !disabled),
  );
  const field = figureField(seat, figure, edit);
  const presences = [figure.presence === "joined" ? "joined" : "table", "casualty", "gone"] as const;
  return (
    <section class="sc-condition" style={{ "--sc-side": side.colour }}>
      <h2>{words.text("sheet.condition")}</h2>
      <ul class="sc-facts sc-who-is">
        {[figure, squadOf(battle, figure.squad).name, side.name].map((each) => (
          <li>{words.name(each)}</li>
        ))}
      </ul>
      <Facts facts={ruleset.report.figure(battle, figure).map((fact) => words.say(fact, namesOf(battle)))} />
      {disabled ? (
        <>
          <Markers markers={markers} />
          <Aside>{words.text("sheet.gmOnly")}</Aside>
        </>
      ) : (
        <>
          <Buttons small label={words.text("sheet.markers")}>
            {markers.map(({ id, label, svg, on, byHand }) => (
              <ChangeButton
                key={id}
                name="mark"
                value={id}
                pressed={on}
                disabled={!byHand}
                change={() => edit(() => sendFrom(seat, { type: "mark", figure: figure.id, marker: id }))}
              >
                <Markup html={svg} />
                {label}
              </ChangeButton>
            ))}
          </Buttons>
          <div class="sc-controls">
            <Select
              field={field.at("presence")}
              label={words.text("sheet.presence")}
              choices={presences.map((value) => ({ value, label: words.text(`sheet.presences.${value}`) }))}
            />
            <TraitControls
              of={field.at("condition")}
              traits={traitsOf(ruleset.schemas.condition)}
              wordsAt={`actor.FIELDS.condition.${ruleset.id}`}
              disabled={false}
            />
          </div>
          <Aside>{words.text("sheet.logged")}</Aside>
        </>
      )}
    </section>
  );
}
