/** Our script time for each frame of the built practice table, while 20 of 160 figures are dragged. */
import assert from "node:assert/strict";
import { boxAround } from "../../src/rules/geometry/nearby.ts";
import { step } from "../../src/rules/geometry/point.ts";
import { startTable } from "../../tests/table/practice-table.ts";
import { field } from "../field.ts";
import { inUnits, median, quantile, report } from "../race.ts";

const [WARM_UP, FRAMES] = [60, 120];
const HALF_FRAME = 1000 / 60 / 2;

const battle = field();
const squad = battle.figures.filter((figure) => figure.squad === battle.squads[0]?.id);
const [grabbed] = squad;
assert(grabbed && squad.length === 20 && battle.figures.length === 160);

const table = await startTable();
try {
  const visit = await table.visit({ battle });
  const { page } = visit;
  const { left, top, right, bottom } = boxAround(
    squad.map(({ at }) => at),
    4,
  );
  await page.keyboard.down("Shift");
  await visit.drag({ x: left, y: top }, { x: right, y: bottom });
  await page.keyboard.up("Shift");

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptMilliseconds = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
  };

  await visit.hold(grabbed.at, step(grabbed.at, 0, 4));
  const frames: number[] = [];
  let before = await scriptMilliseconds();
  for (let frame = 1; frame <= WARM_UP + FRAMES; frame++) {
    // The pointer circles the squad, in and out past the 12 cm of a walk, into terrain and up to the enemy.
    await visit.pointAt(step(grabbed.at, frame / 9, 9 + 6 * Math.sin(frame / 5)));
    await page.evaluate("new Promise(requestAnimationFrame)");
    const now = await scriptMilliseconds();
    frames.push(now - before);
    before = now;
  }
  await visit.pointAt(step(grabbed.at, Math.PI / 2, 2));
  await page.mouse.up();
  await page.locator(".sc-tip-holder > *").waitFor({ state: "detached" });
  assert.equal((await visit.journal()).entries[0]?.command.moves.length, squad.length);
  assert.deepEqual(visit.errors, []);

  const timed = frames.slice(WARM_UP);
  report({
    work: "Script time in a frame, dragging 20 figures",
    measured: inUnits(median(timed), "ms"),
    against: "a 60 Hz frame: 16.7 ms",
    result: `95% within ${inUnits(quantile(timed, 0.95), "ms")}`,
    target: "median under 8.3 ms",
    met: median(timed) < HALF_FRAME,
  });
} finally {
  await table.close();
}
