/** What a move costs in the built system on the stand-in, after 5,000 other commands and after none. */
import assert from "node:assert/strict";
import type { Journal } from "../../src/rules/journal/journal.ts";
import { send, startEvening } from "../../tests/foundry/evening.ts";
import { longBattle } from "../long-battle.ts";
import { median, reportGrowth } from "../race.ts";

const [WARM_UP, MOVES] = [10, 30];

const { long, fresh, next } = longBattle(WARM_UP + MOVES);

/** A world of its own, in which the GM's tab sends the moves and referees them. */
async function startWorld({ start, entries }: Journal) {
  const world = await startEvening(13);
  const gm = await world.join("Gm");
  await gm.page.evaluate(
    async (json) => void (await internals.host.open(...JSON.parse(json))),
    JSON.stringify([start, entries]),
  );
  await world.settled();
  const devtools = await gm.page.context().newCDPSession(gm.page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  return { world, gm, busy, bytes: [] as number[], milliseconds: [] as number[] };
}

const [late, first] = [await startWorld(long), await startWorld(fresh)];
try {
  for (const command of next) {
    for (const { world, gm, busy, bytes, milliseconds } of [late, first]) {
      const [mark, before] = [world.requests.length, await busy()];
      assert.equal(await send(gm, command), undefined);
      await world.settled();
      milliseconds.push((await busy()) - before);
      bytes.push(Buffer.byteLength(JSON.stringify(world.requests.slice(mark))));
    }
  }
  for (const [of, unit, work] of [
    ["bytes", "bytes", "The same in Foundry: bytes sent"],
    ["milliseconds", "ms", "The same in Foundry: the referee's time"],
  ] as const) {
    const [measured, early] = [median(late[of].slice(WARM_UP)), median(first[of].slice(WARM_UP))];
    reportGrowth({ work, unit, measured, against: ["the first", early] }, 1.5);
  }
  assert.deepEqual([...late.world.errors(), ...first.world.errors()], []);
} finally {
  await Promise.all([late.world.close(), first.world.close()]);
}
