import { expect, test } from "vitest";
import { GM, playEvening, PLAYERS } from "../evening/script.ts";
import { DOUBTS } from "../stand-in/protocol.ts";
import { startEvening } from "./evening.ts";

const users = { [GM]: "GAMEMASTER", ...Object.fromEntries(PLAYERS.map((name) => [name, "PLAYER"])) };

async function makeSceneByMouse(gm, name, src) {
  await gm.openTab("scenes");
  await gm.page.getByRole("button", { name: "Create Scene" }).click();
  await gm.page.locator('dialog [name="name"]').fill(name);
  await gm.page.locator('dialog [name="src"]').fill(src);
  await gm.press('dialog [data-action="ok"]');
}

/** A licensed Foundry has its scene made through the API, so one run does that. */
test.each([
  { generation: 13, doubts: [], makeScene: makeSceneByMouse, against: "nothing" },
  { generation: 14, doubts: [], makeScene: undefined, against: "nothing" },
  { generation: 13, doubts: DOUBTS, makeScene: undefined, against: "every doubt" },
  { generation: 14, doubts: DOUBTS, makeScene: makeSceneByMouse, against: "every doubt" },
])(
  "a first evening on v$generation, with $against turned against us",
  async ({ generation, doubts, makeScene }) => {
    const seed = generation + doubts.length;
    const world = await startEvening(generation, { users, doubts, seed, alreadyPlayed: false });
    const tabs = new Map();
    try {
      await playEvening({
        makeScene,
        async join(name) {
          const tab = await world.join(name);
          tabs.set(tab.page, tab);
          // A second tab that comes and goes must not leave the table without a referee.
          if (name === "Bob") await (await world.join(GM, { canvas: false })).close();
          return tab.page;
        },
        reload: (page) => tabs.get(page).reload(),
        async step(title, seats, run) {
          await run().catch((cause) => Promise.reject(new Error(title, { cause })));
          await world.settled();
        },
      });
      expect(world.errors()).toEqual([]);
    } finally {
      await world.close();
    }
  },
);
