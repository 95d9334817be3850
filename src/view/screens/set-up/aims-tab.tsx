import type { VNode } from "preact";
import type { Battle, Side } from "../../../rules/battle/battle.ts";
import { AimSentence, blankAims } from "../../editors/aims.tsx";
import { type Nameable, nameableIn } from "../../explain/nameable.ts";
import { AddMenu, RemoveButton } from "../../form/actions.tsx";
import type { Field } from "../../form/field.ts";
import { TextInput } from "../../form/inputs.tsx";
import { Aside, Box, Fold, Line } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";
import { Places } from "./places.tsx";

/** What the battle is about, its places, and each side's briefing and aims. */
export function AimsTab({ battle }: { battle: Field<Battle> }): VNode {
  const words = useWords();
  const names = nameableIn(words, battle.value);
  const sides = battle.at("sides").items();
  return (
    <>
      <TextInput
        field={battle.at("description")}
        label={words.text("aims.description")}
        lines={2}
        placeholder=""
      />
      <Places battle={battle} />
      {sides.map((side) => (
        <Fold key={side.key} title={words.name(side.value.name)} startsOpen={sides.length <= 2}>
          <SideAims side={side} names={names} />
        </Fold>
      ))}
      <Aside>{words.text("aims.tagHint")}</Aside>
    </>
  );
}

function SideAims({ side, names }: { side: Field<Side>; names: Nameable }): VNode {
  const words = useWords();
  const aims = side.at("aims");
  return (
    <>
      <TextInput field={side.at("briefing")} label={words.text("setUp.briefing")} lines={3} placeholder="" />
      {aims.items().map((aim) => (
        <Box key={aim.key}>
          <Line>
            <AimSentence aim={aim} names={names} />
            <RemoveButton item={aim} of={words.text(`aims.kind.${aim.value.kind}`)} />
          </Line>
        </Box>
      ))}
      <Line>
        <AddMenu
          name="addAim"
          label={words.text("aims.add")}
          choices={blankAims(words, names)}
          onPick={(aim) => aims.add(aim)}
        />
      </Line>
    </>
  );
}
