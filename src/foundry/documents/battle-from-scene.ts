import { readJournal } from "../../formats/battles/journal.ts";
import type { Battle, Side } from "../../rules/battle/battle.ts";
import { emptyBattle } from "../../rules/battle/muster.ts";
import type { Ruleset } from "../../rules/battle/ruleset.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import type { Edge, Table } from "../../rules/geometry/terrain.ts";
import { words } from "../language.ts";
import { layoutOver } from "../projection/frame.ts";
import { withNewcomer } from "../projection/newcomer.ts";
import { wallOf } from "../projection/wall.ts";
import { areasIn, newcomerOf } from "../referee/adopt.ts";
import { projectOnto } from "../referee/project.ts";
import { keepRecord } from "./open-battle.ts";
import { frameOn, layoutOn, pictureOn } from "./scene.ts";
import type { FoundrySeat } from "./seats.ts";

function side(id: string, colour: string, edge: Edge): Side {
  return {
    id,
    name: `@foundry.side.${id}`,
    colour,
    team: id,
    edge,
    deployment: null,
    briefing: "",
    aims: [],
  };
}

const SIDES = [side("red", "#c8372d", "south"), side("blue", "#2f6fb5", "north")];

/** Starts a battle on a scene that is `width` centimetres across, with its picture, walls and figures as they stand. */
export async function battleFromScene(
  scene: Scene.Stored,
  ruleset: Ruleset,
  width: Cm,
): Promise<FoundrySeat> {
  const layout = layoutOn(scene);
  const bare: Table = {
    width,
    height: (width * layout.height) / layout.width,
    land: "meadow",
    areas: [],
    walls: [],
  };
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
    ...emptyBattle(ruleset, table),
    name: scene.name,
    picture: pictureOn(scene),
    sides: SIDES,
  };
  for (const token of scene.tokens) {
    const newcomer = newcomerOf(ruleset, frame, token);
    battle = (newcomer && withNewcomer(ruleset, battle, newcomer)) ?? battle;
  }

  const journal = readJournal(battle, []);
  const staging = {
    id: foundry.utils.randomID(),
    sceneId: scene.id,
    ruleset,
    battle: journal.battle,
    frame,
    words: words(),
  };
  await scene.update({ tokenVision: false });
  await projectOnto(scene, staging);
  return keepRecord(staging, journal);
}
