import type { VNode } from "preact";
import type { Battle } from "../../../rules/battle/battle.ts";
import { isLost } from "../../../rules/battle/figure.ts";
import { Checkbox, EnumSelect } from "../../form/choices.tsx";
import type { Field } from "../../form/field.ts";
import { NumberInput, TextInput } from "../../form/inputs.tsx";
import { namedIn } from "../../language/words.ts";
import { useSession } from "../../session/context.tsx";
import { Button } from "../../ui/button.tsx";
import { useWords } from "../../ui/words.ts";

/** How the game is refereed and won. The GM can also put a lost figure back, or end the battle. */
export function GameTab({ battle }: { battle: Field<Battle> }): VNode {
  const { sender } = useSession();
  const words = useWords();
  const settings = battle.at("settings");
  const noLimit = words.text("setUp.noLimit");
  const lost = battle.value.figures.filter((figure) => isLost(figure) && figure.joinedTo === null);
  return (
    <>
      <TextInput field={battle.at("name")} label={words.text("setUp.name")} required />
      <EnumSelect
        field={settings.at("enforcement")}
        label={words.text("setUp.enforcement.label")}
        keyOf={(id) => `setUp.enforcement.${id}`}
      />
      <EnumSelect
        field={settings.at("dice")}
        label={words.text("setUp.dice.label")}
        keyOf={(id) => `setUp.dice.${id}`}
      />
      <div class="sc-pair">
        <NumberInput field={settings.at("rounds")} label={words.text("setUp.rounds")} placeholder={noLimit} />
        <NumberInput
          field={settings.at("pointsToWin")}
          label={words.text("setUp.pointsToWin")}
          placeholder={noLimit}
        />
      </div>
      <Checkbox field={settings.at("privateAims")} label={words.text("setUp.privateAims")} />
      {lost.length > 0 && (
        <>
          <h3>{words.text("setUp.lost")}</h3>
          <ul class="sc-rows sc-small">
            {lost.map((figure) => (
              <li key={figure.id}>
                <span>{words.name(namedIn(battle.value, figure))}</span>
                <Button
                  name="restore"
                  value={figure.id}
                  onClick={() =>
                    sender.send({ type: "set", figure: figure.id, changes: { presence: "table" } })
                  }
                >
                  {words.text("setUp.restore")}
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
      {battle.value.stage === "playing" && (
        <Button name="finish" onClick={() => sender.send({ type: "finish" })}>
          {words.text("setUp.finish")}
        </Button>
      )}
    </>
  );
}
