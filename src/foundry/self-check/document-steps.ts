/** Checks the behaviour of Foundry's documents that the referee relies on. */
import { standingWalls } from "../../rules/geometry/terrain.ts";
import { editCommand } from "../../rules/commands/edits.ts";
import { scenarioArt } from "../data/art.ts";
import { cardId } from "../data/ids.ts";
import { cardIn } from "../dice/card-message.ts";
import { RuleRoll } from "../dice/rolls.ts";
import { wallData } from "../documents/create-data.ts";
import { projecting } from "../client/own-writes.ts";
import { frameOn, pictureOn } from "../documents/scene.ts";
import { words } from "../client/language.ts";
import { combatId } from "../projection/combat.ts";
import { changesTo } from "../projection/difference.ts";
import { pageSource } from "../projection/record.ts";
import { REGION_FLAG, regionSource } from "../projection/region.ts";
import { embeddedId } from "../projection/scene-battle.ts";
import { TOKEN_FLAG, tokenSources } from "../projection/token.ts";
import { WALL_FLAG, wallSource } from "../projection/wall.ts";
import type { Scratch } from "./scratch.ts";
import { check, checkSoon, required, type Step } from "./step.ts";

export const DOCUMENT_STEPS: readonly Step[] = [
  { id: "begin", run: begin },
  { id: "picture", run: setPicture },
  { id: "move", run: move },
  { id: "fire", run: fire },
  { id: "mark", run: mark },
  { id: "onePage", run: storeDuplicatePage },
  { id: "edits", run: editByHand },
];

/** If Foundry rounded or dropped anything that we write, the referee would write it again after every command. */
export function checkDocumentsMatch({ id, scene, seat }: Scratch): void {
  const { ruleset, battle } = seat.journal;
  const frame = frameOn(scene);
  const sceneBattle = { id, sceneId: scene.id, ruleset, battle, frame, words: words() };
  const walls = standingWalls(battle.table).map((wall) =>
    wallData(wallSource(frame, wall, scene.walls.get(embeddedId(wall.id)))),
  );
  const regions = battle.table.areas.map((area) => regionSource(sceneBattle, area));
  const all = { isOurs: () => true, hasPendingEdit: () => false };
  const nothing = { create: [], update: [], remove: [] };
  check("pixelsPerCm", frame.pixelsPerCm, 40);
  check(
    "Token changes",
    changesTo(scene.tokens, tokenSources(sceneBattle), { ...all, flag: TOKEN_FLAG }),
    nothing,
  );
  check("Wall changes", changesTo(scene.walls, walls, { ...all, flag: WALL_FLAG }), nothing);
  check("Region changes", changesTo(scene.regions, regions, { ...all, flag: REGION_FLAG }), nothing);
}

async function begin(scratch: Scratch): Promise<void> {
  await scratch.play({ type: "begin" });
  check("Entry.by", scratch.seat.journal.entries.at(-1)?.by, game.user.id);
  const { type, round } = required("Combat", game.combats.get(combatId(scratch.id)));
  check("Combat", { type, round }, { type: "battle", round: 1 });
}

/** v13 stores the picture on the Scene, and v14 on a Level. */
async function setPicture(scratch: Scratch): Promise<void> {
  const source = scenarioArt("patrol");
  await scratch.play(
    editCommand(scratch.seat.journal.battle, { picture: { source, width: 600, height: 400 } }),
  );
  check("background.src", pictureOn(scratch.scene)?.source, source);
  await scratch.play(editCommand(scratch.seat.journal.battle, { picture: null }));
}

/** The second move goes through the wall, where Foundry would stop a token of its own. */
async function move(scratch: Scratch): Promise<void> {
  const { x, y } = scratch.token("west-3")._source;
  const offsetAndRotation = (): number[] => {
    const now = scratch.token("west-3")._source;
    return [now.x - x, now.y - y, now.rotation];
  };
  await scratch.play({ type: "move", moves: [{ figure: "west-3", through: [{ x: 14, y: 27 }] }] });
  check("Token x, y, rotation", offsetAndRotation(), [160, 120, 0]);
  await scratch.play({ type: "place", places: [{ figure: "west-3", at: { x: 14, y: 35 } }] });
  check("Token x, y, rotation", offsetAndRotation(), [160, 440, 0]);
}

async function fire(scratch: Scratch): Promise<void> {
  await scratch.play({ type: "act", action: "fire", figures: ["west-1"], target: "east-1" });
  const entry = required("Entry", scratch.seat.journal.entries.at(-1));
  const message = required("ChatMessage", game.messages.get(cardId(scratch.id, entry)));
  const dice = entry.events.filter(({ type }) => type === "rolled").length;
  check("ChatMessage.rolls", message.rolls.filter((roll) => roll instanceof RuleRoll).length, dice);
  required("ChatMessage.flags", cardIn(message));
  required(".sc-card", (await message.renderHTML()).querySelector(".sc-card"));
}

async function mark(scratch: Scratch): Promise<void> {
  const statuses = (id: string): string[] => [...required("Actor", scratch.token(id).actor).statuses];
  await scratch.token("west-3").actor?.toggleStatusEffect("lyingProne");
  await scratch.waitForReferee();
  check("Actor.statuses", [statuses("west-2"), statuses("west-3")], [[], ["lyingProne"]]);
}

/** The server must reject a duplicate page id. Nothing else stops two referees from storing entries at one position. */
async function storeDuplicatePage({ id, seat }: Scratch): Promise<void> {
  const page = pageSource(seat.journal, 0, required("Entry", seat.journal.entries[0]));
  const created = await required("JournalEntry", game.journal.get(id))
    .createEmbeddedDocuments("JournalEntryPage", [page], { ...projecting(), keepId: true })
    .catch(() => []);
  check("pages created", created.length, 0);
}

async function editByHand(scratch: Scratch): Promise<void> {
  const { scene, seat } = scratch;
  await scene.createEmbeddedDocuments("Wall", [{ c: [2000, 80, 2000, 400] }]);
  await checkSoon("table.walls", () => seat.journal.battle.table.walls.length, 2);
  await scratch.waitForReferee();
  await scratch.token("east-3").delete();
  await checkSoon("Token east-3", () => scene.tokens.has(embeddedId("east-3")));
  await scratch.waitForReferee();
  checkDocumentsMatch(scratch);
}
