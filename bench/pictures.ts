/** How often the picture tools are right, on a folder of pictures with an `expected.json`. See docs/pictures.md. */
import { join, resolve } from "node:path";
import { program } from "commander";
import { wholeNumber } from "../src/cli/options.ts";
import { reasonOf } from "../src/formats/unreadable.ts";
import { seededPick } from "../src/rules/dice/seeded.ts";
import { openCvReady } from "../src/view/scan/opencv.ts";
import { labelsIn } from "./pictures/folder.ts";
import { type Score, scoreCorners, scorePieces } from "./pictures/marks.ts";

const MEASURES: readonly Score["measure"][] = ["flat", "corners", "pieces", "piecesWithStrokes"];

async function run(given: string, options: { seed: number; boxes: number; json?: true }): Promise<void> {
  // npm runs a script in the project's folder, wherever it was called from.
  const folder = resolve(process.env.INIT_CWD ?? "", given);
  const pick = seededPick(options.seed);
  const scores: Score[] = [];
  await openCvReady;
  for (const [file, labels] of await labelsIn(folder)) {
    const path = join(folder, file);
    const own = [await scoreCorners(path, labels)];
    for (let box = 0; box < options.boxes; box++) own.push(...(await scorePieces(path, labels, pick)));
    scores.push(...own);
    for (const { measure, right, detail } of options.json ? [] : own)
      console.log(`${right ? "right" : "WRONG"}  ${measure.padEnd(18)}${file}, ${detail}`);
  }

  const totals = MEASURES.map((measure) => {
    const own = scores.filter((score) => score.measure === measure);
    return [measure, { right: own.filter(({ right }) => right).length, of: own.length }] as const;
  });
  if (options.json) console.log(JSON.stringify(Object.fromEntries(totals)));
  else console.log(totals.map(([measure, { right, of }]) => `\n${measure}: ${right} of ${of}`).join(""));
}

await program
  .name("npm run bench:pictures --")
  .argument("<folder>", "pictures, with their labels in expected.json")
  .option("--seed <n>", "for the margins of the boxes", wholeNumber(0, 2 ** 31), 1)
  .option("--boxes <n>", "how many boxes to try round each piece", wholeNumber(1, 100), 1)
  .option("--json", "print only the totals, as one object")
  .action(run)
  .parseAsync()
  .catch((error: unknown) => program.error(reasonOf(error)));
