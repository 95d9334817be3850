import { readWithin } from "../../formats/decimal.ts";
import { TABLE_SIDE } from "../../formats/limits.ts";
import type { Ruleset } from "../../rules/battle/ruleset.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import { fieldOf } from "../../view/form.ts";
import type { Screen } from "../../view/host.ts";
import { Live } from "../../view/live.ts";
import { render } from "../../view/templates.ts";
import { battleFromScene } from "../battles/from-scene.ts";
import { layoutOn } from "../documents/scene.ts";
import { seatOn } from "../documents/seats.ts";
import { widthOf } from "../projection/units.ts";
import { host } from "../session.ts";

const starting = new Set<Scene.Stored>();

/** A scene whose units are not a table's has no size that we could trust, so its GM is asked. */
export async function startOnScene(scene: Scene.Stored, ruleset: Ruleset): Promise<void> {
  const width = widthOf(layoutOn(scene));
  if (width === undefined) host.show(calibration(scene, ruleset));
  else await start(scene, ruleset, width);
}

/** A second click must not put a second battle on the scene. */
async function start(scene: Scene.Stored, ruleset: Ruleset, width: Cm): Promise<void> {
  if (starting.has(scene) || seatOn(scene)) return;
  starting.add(scene);
  await battleFromScene(scene, ruleset, width).finally(() => starting.delete(scene));
}

function calibration(scene: Scene.Stored, ruleset: Ruleset): Screen {
  const { words } = host;
  const { distance, units } = layoutOn(scene).grid;
  return {
    id: "scene-width",
    title: words.text("foundry.scale.title"),
    width: 400,
    mount(element, close) {
      let [typed, refused] = ["", false];
      const html = (): string =>
        render(words, "world/scene-width", { ...TABLE_SIDE, distance, units, typed, refused });
      const live: Live = new Live(element, html, {
        async calibrate(_data, form) {
          typed = fieldOf(form, "width").value;
          const width = readWithin(typed, TABLE_SIDE);
          refused = typeof width !== "number";
          live.refresh();
          if (typeof width !== "number") return;
          close();
          await start(scene, ruleset, width);
        },
      });
      return () => live.dispose();
    },
  };
}
