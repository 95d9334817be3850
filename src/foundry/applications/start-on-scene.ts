import { readWithin } from "../../formats/decimal.ts";
import { TABLE_SIDE } from "../../rules/battle/set-up-faults.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { HostWindow } from "../../view/host.ts";
import { fieldOf } from "../../view/html/form.ts";
import { Live } from "../../view/html/live.ts";
import { render } from "../../view/html/templates.ts";
import { setUpScreen } from "../../view/screens/set-up/set-up.tsx";
import { battleFromScene } from "../battles/from-scene.ts";
import { layoutOn } from "../documents/scene.ts";
import { seatOn } from "../documents/seats.ts";
import { likelyWidth } from "../projection/units.ts";
import { session, host } from "../session.ts";

const starting = new Set<Scene.Stored>();

/** No grid is trusted, since a new scene has one that its GM never chose. */
export function startOnScene(scene: Scene.Stored, ruleset: Ruleset): void {
  session.show(calibration(scene, ruleset));
}

/** A second click must not put a second battle on the scene. */
async function start(scene: Scene.Stored, ruleset: Ruleset, width: Cm): Promise<void> {
  if (starting.has(scene) || seatOn(scene)) return;
  starting.add(scene);
  const { journal } = await battleFromScene(scene, ruleset, width).finally(() => starting.delete(scene));
  await scene.activate();
  if (journal.battle.squads.length === 0) session.show(setUpScreen());
}

function calibration(scene: Scene.Stored, ruleset: Ruleset): HostWindow {
  const { words } = host;
  const layout = layoutOn(scene);
  return {
    id: "scene-width",
    title: words.text("foundry.scale.title"),
    width: 400,
    mount(element, close) {
      let [typed, refused] = [String(likelyWidth(layout)), false];
      const html = (): string =>
        render(words, "world/scene-width", { ...TABLE_SIDE, typed, refused, size: size() });
      const size = (): object | undefined => {
        const width = readWithin(typed, TABLE_SIDE);
        if (typeof width !== "number") return undefined;
        return { width, depth: Math.round((10 * width * layout.height) / layout.width) / 10 };
      };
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
      live.listen("input", () => {
        typed = fieldOf(element, "width").value;
        live.refresh();
      });
      const stopWatching = host.watch(() => game.scenes.viewed !== scene && close());
      return () => {
        stopWatching();
        live.dispose();
      };
    },
  };
}
