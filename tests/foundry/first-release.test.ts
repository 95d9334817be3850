import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { battleIn, entriesIn, send, startEvening, storedScene } from "./evening.ts";

/** The documents of a world that commit 45b9fe5 left, with a heroic battle waiting for an answer. */
const WORLD = JSON.parse(readFileSync(inProject("tests/formats/first-release/world.json"), "utf8"));

test("a world of the first release opens whole, and plays on from its open question", async () => {
  const world = await startEvening(13, { stored: WORLD.stored });
  onTestFinished(() => world.close());
  const gm = await world.join("Gm");
  await world.settled();
  const { figures, pending } = await battleIn(gm);
  expect(figures).toMatchObject(WORLD.figures);
  expect(await entriesIn(gm)).toHaveLength(WORLD.entries);
  expect(await gm.page.locator(".sc-log .sc-card").count()).toBeGreaterThan(3);
  expect(await gm.page.locator(".sc-question").innerText()).not.toContain("SCARAMUCCIA");

  for (const command of [
    answerTo(pending, pending.question.suggested),
    { type: "rewind" },
    { type: "rewind" },
  ])
    expect(await send(gm, command)).toBeUndefined();
  await world.settled();
  await gm.reload();
  expect(await entriesIn(gm)).toHaveLength(WORLD.entries + 3);
  expect(storedScene(world).tokens).toHaveLength(figures.length);
  expect(world.errors()).toEqual([]);
});
