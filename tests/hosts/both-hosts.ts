/** One way to play on either host, so that a test is written once and run on both. */
import { afterAll, beforeAll, expect } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { readJournal } from "../../src/formats/battles/journal.ts";
import { GAMES } from "../../src/games/index.ts";
import { openBattle, startEvening } from "../foundry/evening.ts";
import { startTable, Visit } from "../table/practice-table.ts";

/** A tab of the Foundry stand-in, driven as a visit to the practice table is. */
class FoundryVisit extends Visit {
  constructor(world, tab, referee = tab) {
    super(tab.page);
    Object.assign(this, { world, tab, referee });
  }

  async journal() {
    await this.world.settled();
    const { start, entries } = await this.page.evaluate(() => {
      const { start, entries } = internals.host.seat.journal;
      return { start, entries };
    });
    return readJournal(GAMES, start, entries);
  }

  loadDice(...dice) {
    const thrown = ([{ id, faces }, face]) =>
      id === "d10" ? [10, face || 10] : [6, faces.indexOf(face) + 1];
    return this.referee.loadDice(...dice.map(thrown));
  }

  async onScreen(where) {
    const point = typeof where === "string" ? (await this.figure(where)).at : where;
    const { sceneX, sceneY, distancePixels } = await this.page.evaluate(() => ({ ...canvas.dimensions }));
    return this.tab.clientPoint({
      x: sceneX + point.x * distancePixels,
      y: sceneY + point.y * distancePixels,
    });
  }

  /** Brings the whole table into the part of the window that the sidebar and a narrow screen leave clear. */
  async showAll() {
    await this.world.settled();
    await this.page.evaluate(() => {
      const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.dimensions;
      const scale = Math.min((innerWidth - 480) / sceneWidth, (innerHeight - 100) / sceneHeight);
      canvas.pan({ x: sceneX + sceneWidth / 2 + 150 / scale, y: sceneY + sceneHeight / 2, scale });
    });
  }

  zoomIntoTheCorner() {
    return this.page.evaluate(() => {
      const { sceneX, sceneY } = canvas.dimensions;
      canvas.pan({ x: sceneX, y: sceneY, scale: 5 * canvas.stage.scale.x });
    });
  }

  async turnCorner() {
    await this.page.keyboard.down("Control");
    await this.page.mouse.up();
    await this.page.keyboard.up("Control");
    await this.page.mouse.down();
  }

  async reload() {
    await this.tab.reload();
    await this.showAll();
  }
}

const PRACTICE_TABLE = {
  name: "the practice table",
  start: startTable,
  async sit(table, battle, { language }) {
    const visit = await table.visit({ language, battle });
    if (!battle) await visit.page.locator('[data-screen="welcome"] .sc-close').click();
    return { gm: visit, player: visit, errors: () => visit.errors, leave: () => visit.close() };
  },
};

const foundry = (generation) => ({
  name: `the Foundry stand-in as v${generation}`,
  start: (dist = inProject("dist")) => ({ system: `${dist}/system`, close: () => undefined }),
  async sit({ system }, battle, { language, squads = [], hosted }) {
    const world = await startEvening(generation, { system, hosted });
    const referee = await world.join("Gm", { language });
    const gm = new FoundryVisit(world, referee);
    if (battle)
      await openBattle(world, referee, battle, {
        players: Object.fromEntries(squads.map((id) => [id, "Ann"])),
      });
    const player =
      squads.length > 0 ? new FoundryVisit(world, await world.join("Ann", { language }), referee) : gm;
    for (const visit of battle ? new Set([gm, player]) : []) await visit.showAll();
    return { gm, player, errors: () => world.errors(), leave: () => world.close() };
  },
});

export const HOSTS = [PRACTICE_TABLE, foundry(14), foundry(13)];

/**
 * Gives `play(battle, options, game)`, which sits down at a battle, runs `game({ gm, player })` and checks that
 * no page reported an error. In Foundry the player is a second client who commands `options.squads`.
 */
export function useHost(host) {
  let started;
  beforeAll(async () => void (started = await host.start()));
  afterAll(() => started.close());
  return async (battle, options, game) => {
    const sitting = await host.sit(started, battle, { language: "en", ...options });
    try {
      const result = await game(sitting);
      expect(sitting.errors()).toEqual([]);
      return result;
    } finally {
      await sitting.leave();
    }
  };
}
