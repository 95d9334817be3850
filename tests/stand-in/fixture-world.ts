import { fileURLToPath } from "node:url";
import type { Generation } from "./protocol.ts";
import type { Tab } from "./tab.ts";
import { startWorld, type World } from "./world.ts";

export const FIXTURE = fileURLToPath(new URL("fixture", import.meta.url));

export function startFixture(generation: Generation, system = FIXTURE): Promise<World> {
  const users = { Gm: "GAMEMASTER", Aide: "ASSISTANT", Ann: "PLAYER" } as const;
  return startWorld({ system, generation, users, alreadyPlayed: true });
}

/** Runs the body of an async function in the page, where Foundry's globals are. */
export function run(tab: Tab, body: string): Promise<unknown> {
  return tab.page.evaluate(`(async () => { ${body} })()`);
}

/** A player with no character is met by this window, and the fixture leaves it open. */
export function closeUserConfig({ page }: Tab): Promise<void> {
  return page.locator('.user-config [data-action="close"]').click();
}

/** A scene at 40 px a centimetre. Ann owns the pawns `a` and `b`, each 80 px wide, but not `c`. */
export async function layTable(gm: Tab): Promise<void> {
  await run(
    gm,
    `
    const ownership = { [game.users.getName("Ann").id]: 3 };
    const mine = await Actor.create({ name: "Mine", type: "pawn", ownership });
    const theirs = await Actor.create({ name: "Theirs", type: "pawn" });
    const pawn = (name, actor, y) => ({ name, actorId: actor.id, x: 80, y, width: 2, height: 2 });
    const tokens = [pawn("a", mine, 80), pawn("b", mine, 280), pawn("c", theirs, 680)];
    await Scene.create({ name: "Table", width: 800, height: 800, padding: 0, grid: { size: 40 }, tokens });`,
  );
}
