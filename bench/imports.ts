/** Time and memory of each reader, at a usual size and at ten times that. Run: npm run bench:imports [-- CASE] */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { GAMES } from "../src/games/index.ts";
import { withArmy } from "../src/rules/battle/deploy.ts";
import { ProfileBook } from "../src/formats/armies/profile-book.ts";
import { writeBattleFile } from "../src/formats/battles/battle-file.ts";
import { readImport } from "../src/formats/import.ts";
import {
  catalogue,
  COLONIAL_ROWS,
  csv,
  entry,
  png,
  profile,
  roster,
  selection,
  universalVtt,
  WARDEN,
  workbook,
} from "../tests/formats/made-up.ts";
import { played } from "../tests/formats/played.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const [HEADER, , RIFLEMAN] = COLONIAL_ROWS;
const rows = (count) => [
  HEADER,
  ...times(count, (index) => [`Squad ${index >> 4}`, `Man ${index}`, 1, ...RIFLEMAN.slice(3)]),
];
const warden = (index) => profile(`Warden ${index}`, WARDEN);

/** What is counted, its usual number, and how to make a file with so many. */
const CASES = [
  ["CSV, figures", 190, (count) => csv(rows(count))],
  ["xlsx, figures", 190, (count) => workbook({ Army: rows(count) })],
  [
    "Pasted list, figures",
    190,
    (count) => times(count, (index) => `(1x Warden ${index}: Shield and spear)`).join("\n"),
  ],
  [
    "List Builder, figures",
    190,
    (count) =>
      JSON.stringify({ warbands: times(count, (index) => ({ hero: { model_id: `reeve-${index}` } })) }),
  ],
  [
    "Roster, figures",
    190,
    (count) => roster([times(count, (index) => selection(`Warden ${index}`, 1, "model", [warden(index)]))]),
  ],
  ["Catalogue, profiles", 450, (count) => catalogue(times(count, (index) => entry(warden(index))))],
  [
    "Map, MB of picture and thousands of walls",
    4,
    (count) =>
      universalVtt({
        image: png(200, 160, count * 2 ** 20).toString("base64"),
        line_of_sight: [times(count * 1000, (index) => ({ x: 1 + (index % 2), y: 1 }))],
      }),
  ],
  [
    "Battle, commands",
    300,
    (count) =>
      writeBattleFile(
        played(
          {
            ...GAMES.openScenario("veldt"),
            settings: { ...GAMES.openScenario("veldt").settings, rounds: null, pointsToWin: null },
          },
          count,
        ),
      ),
  ],
  ["CSV put on a 3 m table, figures", 190, (count) => csv(rows(count))],
];

const IMPORT_CONTEXT = { games: GAMES, tablesOf: ({ tables }) => tables, book: new ProfileBook() };

/** In a process of its own, so that the peak of memory is this file's. Time is the processor's, the least of three. */
async function measure(path, deploys) {
  const bytes = readFileSync(path);
  const patrol = GAMES.openScenario("patrol");
  const bare = { ...patrol, table: { ...patrol.table, width: 300, height: 300 } };
  await Promise.all(
    ["import-army", "armies/xlsx", "xml", "zip", "maps/universal-vtt"].map(
      (name) => import(`../src/formats/${name}.ts`),
    ),
  );
  const before = process.resourceUsage().maxRSS;
  const runs = [];
  for (let run = 0; run < 3; run++) {
    const start = process.cpuUsage();
    const { army, saved } = await readImport(bytes, IMPORT_CONTEXT);
    if (deploys) withArmy(bare, army, { ...bare.sides[0], deployment: null });
    const { user, system } = process.cpuUsage(start);
    runs.push({
      ms: (user + system) / 1000,
      mb: (process.resourceUsage().maxRSS - before) / 1024,
      commands: saved?.journal.entries.length,
    });
  }
  return { ...runs[0], ms: Math.min(...runs.map(({ ms }) => ms)) };
}

const [, script, wanted = "", path, deploys] = process.argv;
if (path) {
  console.log(JSON.stringify(await measure(path, deploys === "true")));
} else {
  const folder = mkdtempSync(join(tmpdir(), "scaramuccia-bench-"));
  console.log(`${cpus()[0].model}, Node ${process.version}`);
  for (const [name, usual, make] of CASES.filter(([each]) => new RegExp(wanted, "i").test(each))) {
    const cells = [usual, usual * 10].map((count) => {
      const file = join(folder, "input");
      writeFileSync(file, make(count));
      const words = [...process.execArgv, script, wanted, file, String(name.includes("table"))];
      const { ms, mb, commands } = JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" }));
      return `${commands ?? count}: ${ms.toFixed(0)} ms, ${mb.toFixed(0)} MB`;
    });
    console.log(`| ${[name, ...cells].join(" | ")} |`);
  }
  rmSync(folder, { recursive: true });
}
