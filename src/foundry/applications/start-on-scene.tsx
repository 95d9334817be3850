import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readWithin } from "../../formats/decimal.ts";
import { TABLE_SIDE } from "../../rules/battle/set-up-faults.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { Form, useForm } from "../../view/form/form.tsx";
import { NumberInput } from "../../view/form/inputs.tsx";
import { HouseRulesChoice } from "../../view/parts/house-rules-choice.tsx";
import { tableSideSchema } from "../../view/scan/table-draft.ts";
import { setUpScreen } from "../../view/screens/set-up/set-up.tsx";
import { useClose, useCloseThen } from "../../view/session/context.tsx";
import { Button } from "../../view/ui/button.tsx";
import { useWords } from "../../view/ui/words.ts";
import { battleFromScene } from "../battles/from-scene.ts";
import { layoutOn } from "../documents/scene.ts";
import { seatOn } from "../documents/seats.ts";
import { likelyWidth } from "../projection/units.ts";
import { host, session } from "../host/session.ts";

const starting = new Set<Scene.Stored>();

/** Always asks for the table's width first, since a new scene has a grid that its GM never chose. */
export function startOnScene(scene: Scene.Stored, ruleset: Ruleset): void {
  session.show({
    id: "scene-width",
    title: "foundry.scale.title",
    width: 400,
    content: <SceneWidth scene={scene} ruleset={ruleset} />,
  });
}

/** A second click must not put a second battle on the scene. */
async function start(scene: Scene.Stored, ruleset: Ruleset, width: Cm): Promise<void> {
  if (starting.has(scene) || seatOn(scene)) return;
  starting.add(scene);
  const { journal } = await battleFromScene(host, scene, ruleset, width).finally(() =>
    starting.delete(scene),
  );
  await scene.activate();
  if (journal.battle.squads.length === 0) session.show(setUpScreen());
}

function SceneWidth({ scene, ruleset }: { scene: Scene.Stored; ruleset: Ruleset }): VNode {
  const words = useWords();
  const [close, closeThen] = [useClose(), useCloseThen()];
  useLayoutEffect(() => host.watch(() => game.scenes.viewed !== scene && close()), [scene]);

  const layout = layoutOn(scene);
  const [field, entered] = useForm(tableSideSchema, likelyWidth(layout));
  // The table's size is shown at each key, before the text is entered.
  const typed = useSignal(String(entered.peek()));
  const width = readWithin(typed.value, TABLE_SIDE);
  return (
    <Form
      name="sceneWidth"
      class="sc-screen sc-form"
      onInput={({ target }) => (typed.value = (target as HTMLInputElement).value)}
      onSubmit={() => closeThen(() => start(scene, ruleset, entered.value))}
    >
      <p>{words.text("foundry.scale.why")}</p>
      <NumberInput field={field} name="width" label={words.text("foundry.scale.width")} />
      <p class="sc-aside" role="status">
        {typeof width === "number" &&
          words.text("foundry.scale.size", {
            width,
            depth: Math.round((10 * width * layout.height) / layout.width) / 10,
          })}
      </p>
      <HouseRulesChoice />
      <Button name="layTable" type="submit" main>
        {words.text("foundry.scale.start")}
      </Button>
    </Form>
  );
}
