import { readJournal } from "../../formats/battles/journal.ts";
import { GAMES } from "../../games/index.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import { blankBattle } from "../../view/editors/new-battle.ts";
import type { Host } from "../../view/host.ts";
import { viewScene } from "../documents/view-scene.ts";
import { layoutOver } from "../projection/frame.ts";
import { withNewcomer } from "../../rules/battle/newcomer.ts";
import { wallOf } from "../projection/wall.ts";
import { areasIn, newcomerOf } from "../referee/adopt.ts";
import { projectOnto } from "../referee/project.ts";
import { createRecord } from "./open.ts";
import { frameOn, layoutOn, pictureOn } from "../documents/scene.ts";
import type { FoundrySeat } from "../documents/seats.ts";

/** Starts a battle from a scene's picture, walls, regions and tokens. `width` is the table's, in centimetres. */
export async function battleFromScene(
  host: Host,
  scene: Scene.Stored,
  ruleset: Ruleset,
  width: Cm,
): Promise<FoundrySeat> {
  const empty = blankBattle(host, ruleset, scene.name);
  const layout = layoutOn(scene);
  const bare: Table = { ...empty.table, width, height: (width * layout.height) / layout.width };
  const frame = {
    ...frameOn(scene),
    pixelsPerCm: layout.width / width,
    space: layoutOver(bare, layout).grid.distance,
  };
  const table = {
    ...bare,
    walls: [...scene.walls.entries()].map(([id, wall]) => wallOf(frame, id, wall)),
    areas: [...scene.regions.entries()].flatMap(([id, region]) => areasIn(frame, id, region)),
  };

  let battle: Battle = {
    ...empty,
    table,
    picture: pictureOn(scene),
  };
  for (const token of scene.tokens) {
    const newcomer = newcomerOf(ruleset, frame, token);
    battle = (newcomer && withNewcomer(ruleset, battle, newcomer)) ?? battle;
  }

  const journal = readJournal(GAMES, battle, []);
  const sceneBattle = {
    id: foundry.utils.randomID(),
    sceneId: scene.id,
    ruleset,
    battle: journal.battle,
    frame,
    words: host.words,
  };
  await scene.update({ tokenVision: false });
  await projectOnto(scene, sceneBattle);
  const seat = await createRecord(sceneBattle, journal);
  // The new grid makes Foundry redraw the scene. Activating it before that ends would show a warning.
  await viewScene(scene);
  return seat;
}
