import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Battle, Side } from "../../../rules/battle/battle.ts";
import { newSide } from "../../editors/new-battle.ts";
import { choicesOf } from "../../explain/nameable.ts";
import { ChangeButton } from "../../form/actions.tsx";
import { ColourInput, EnumSelect, Select } from "../../form/choices.tsx";
import { derivedField } from "../../form/derived.ts";
import type { Field } from "../../form/field.ts";
import { TextInput } from "../../form/inputs.tsx";
import { randomId } from "../../ids.ts";
import { useSession } from "../../session/context.tsx";
import { Pen } from "../../tools/pen.ts";
import { Button, Buttons } from "../../ui/button.tsx";
import { Fold } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";
import { withoutSide } from "./changes.ts";
import { editOnce, toolSwitch } from "./tool-switch.ts";

/** The sides in their order of play, with their alliances, edges and deployment zones. */
export function SidesTab({ battle }: { battle: Field<Battle> }): VNode {
  const words = useWords();
  const sides = battle.at("sides");
  // The first side starts open, and so does one that is added.
  const folded = useRef(sides.value.slice(1).map(({ id }) => id));
  return (
    <>
      {sides.items().map((side) => (
        <div key={side.key} style={{ "--sc-side": side.value.colour }}>
          <Fold
            class="sc-side"
            title={<b>{words.name(side.value.name)}</b>}
            startsOpen={!folded.current.includes(side.key)}
          >
            <SideFields battle={battle} side={side} />
          </Fold>
        </div>
      ))}
      <ChangeButton name="addSide" change={() => sides.update((all) => [...all, newSide(words, all)])}>
        {words.text("setUp.addSide")}
      </ChangeButton>
    </>
  );
}

function SideFields({ battle, side }: { battle: Field<Battle>; side: Field<Side> }): VNode {
  const session = useSession();
  const words = useWords();
  const { id, team, deployment } = side.value;
  const { sides, stage } = battle.value;
  const others = sides.filter((other) => other.id !== id);
  const ally = derivedField(
    "ally",
    side.at("id").schema.nullable(),
    others.find((other) => other.team === team)?.id ?? null,
    (chosen) => side.at("team").set(others.find((other) => other.id === chosen)?.team ?? randomId("team")),
  );
  const zonePen = new Pen(`zone-${id}`, session, "outline", (outline) =>
    editOnce(session, (latest) => ({
      sides: latest.sides.map((each) => (each.id === id ? { ...each, deployment: outline } : each)),
    })),
  );
  const firstInOrder = (all: readonly Side[]): Side[] =>
    all.toSorted((a, b) => Number(b.id === id) - Number(a.id === id));
  return (
    <div class="sc-screen sc-form">
      <div class="sc-pair">
        <TextInput field={side.at("name")} label={words.text("setUp.name")} required />
        <ColourInput field={side.at("colour")} label={words.text("setUp.colour")} />
      </div>
      <div class="sc-pair">
        <EnumSelect
          field={side.at("edge")}
          label={words.text("setUp.edge")}
          keyOf={(edge) => `edge.${edge}`}
        />
        <Select
          field={ally}
          label={words.text("setUp.ally")}
          choices={[{ value: null, label: words.text("setUp.nobody") }, ...choicesOf(words, others)]}
        />
      </div>
      <Buttons small>
        <Button name="drawZone" value={id} {...toolSwitch(session, zonePen)}>
          {words.text("setUp.drawZone")}
        </Button>
        {deployment && (
          <ChangeButton name="clearZone" value={id} change={() => side.at("deployment").set(null)}>
            {words.text("setUp.clearZone")}
          </ChangeButton>
        )}
        {stage === "setUp" && sides[0]?.id !== id && (
          <ChangeButton name="moveFirst" value={id} change={() => battle.at("sides").update(firstInOrder)}>
            {words.text("setUp.moveFirst")}
          </ChangeButton>
        )}
        {stage === "setUp" && (
          <Button
            name="removeSide"
            value={id}
            onClick={() => session.sender.edit((latest) => withoutSide(latest, id))}
          >
            {words.text("setUp.remove")}
          </Button>
        )}
      </Buttons>
    </div>
  );
}
