import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { writeBattleFile } from "../formats/battles/battle-file.ts";
import { GAMES } from "../games/index.ts";
import { MAX_BATTLES, MAX_SEED, type Run, simulate } from "../opponent/simulator/run.ts";
import { playOut, seedOf } from "../opponent/simulator/self-play.ts";
import { meanOf, type Tally } from "../opponent/simulator/tally.ts";
import { type Battle, LEVELS } from "../rules/battle/battle.ts";
import { isFighter } from "../rules/battle/figure.ts";
import { aimsInStory } from "../rules/victory/new-aims.ts";
import { presentWins } from "../view/screens/simulator/findings.ts";
import { ENGLISH } from "./english.ts";
import { sharedOptions, wholeNumber } from "./options.ts";
import { print } from "./print.ts";
import { checkOutputs } from "./simulate/output.ts";
import { givenScenario } from "./simulate/scenario.ts";
import { workerThreads } from "./simulate/threads.ts";

interface Options {
  battles: number;
  seed: number;
  cores: number;
  level: string[];
  save?: string;
  report?: string;
}

/** What a shell expects of a program that was interrupted. */
const INTERRUPTED = 130;

export function register(program: Command): void {
  program
    .command("simulate")
    .description("let the computer play a scenario many times, and say who wins")
    .argument("<scenario>", "a scenario's id, or a battle file")
    .option("--battles <n>", "how many battles to play", wholeNumber(1, MAX_BATTLES), 100)
    .option("--seed <n>", "the same seed gives the same battles", wholeNumber(0, MAX_SEED), 1)
    .option("--cores <n>", "how many cores to use", wholeNumber(1, 256), availableParallelism())
    .option(
      "--level <side=level>",
      `how well a side plays (${LEVELS.join(", ")}); may be repeated`,
      (given, all: string[]) => [...all, given],
      [],
    )
    .option("--save <file>", "keep the first battle, for replay")
    .option("--report <file>", "write an HTML page with plots")
    .action(
      async (name: string, { battles, seed, cores, level, save, report }: Options, command: Command) => {
        const { start: given, pictures, warnings } = givenScenario(name, command);
        const start = withLevels(given, level);
        checkOutputs([save, report], [name, sharedOptions(command).rules]);
        const run = { start, battles, seed };
        const tally = await runWithProgress(run, cores);

        if (save !== undefined)
          writeFileSync(
            save,
            writeBattleFile(playOut(GAMES.get(start.ruleset), start, seedOf(seed, 0)), pictures),
          );
        if (report !== undefined)
          writeFileSync(
            report,
            (await import("../view/screens/simulator/report.ts")).reportOf(ENGLISH, run, tally),
          );
        if (tally.battles < battles) process.exitCode = INTERRUPTED;
        print(command, { ...resultOf(run, tally), warnings }, [
          ...linesOf(run, tally),
          ...warnings.map((warning) => `Note: ${warning}`),
        ]);
      },
    );
}

/** A side that is not named plays at `normal`. */
function withLevels(battle: Battle, given: readonly string[]): Battle {
  const sides = battle.sides.map(({ id }) => id);
  const levels = new Map(
    given.map((text) => {
      const [side = "", name] = text.split("=");
      const level = LEVELS.find((each) => each === name);
      if (!sides.includes(side))
        throw new Error(`--level: there is no side "${side}". The sides are: ${sides.join(", ")}.`);
      if (!level) throw new Error(`--level: "${text}" names no level. The levels are: ${LEVELS.join(", ")}.`);
      return [side, level];
    }),
  );
  return {
    ...battle,
    squads: battle.squads.map((squad) => ({ ...squad, level: levels.get(squad.side) ?? "normal" })),
  };
}

/** Shows progress on a terminal, and ends the run early on Ctrl+C. */
async function runWithProgress(run: Run, cores: number): Promise<Tally> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const onProgress = ({ battles }: Pick<Tally, "battles">): unknown =>
    show(`Played ${battles} of ${run.battles}. Ctrl+C stops with what there is.`);
  process.once("SIGINT", interrupt);
  try {
    onProgress({ battles: 0 });
    return await simulate(run, workerThreads(cores), { signal: stop.signal, onProgress });
  } finally {
    process.off("SIGINT", interrupt);
    show("");
  }
}

function resultOf({ start, battles, seed }: Run, tally: Tally): object {
  const bySide = (of: (side: string) => number): object =>
    Object.fromEntries(start.sides.map(({ id }) => [id, of(id)]));
  return {
    battles: tally.battles,
    figures: start.figures.filter(isFighter).length,
    wins: bySide((side) => tally.wins[side] ?? 0),
    draws: tally.draws,
    digest: tally.digest,
    seed,
    stopped: tally.battles < battles,
    meanRounds: meanOf(tally.lengths),
    meanLosses: bySide((side) => meanOf(tally.losses[side] ?? {})),
    aimsScored: Object.fromEntries(
      start.sides.map((side) => [
        side.id,
        aimsInStory(start, side).map(
          (_, place) => (tally.aimsScored[side.id]?.[place] ?? 0) / Math.max(1, tally.battles),
        ),
      ]),
    ),
  };
}

function linesOf(run: Run, tally: Tally): string[] {
  const rows = presentWins(ENGLISH, run.start, tally);
  const widest = Math.max(...rows.map(({ name }) => name.length));
  return [
    ENGLISH.name(run.start.name) || "Battle",
    `Battles: ${tally.battles}${tally.battles < run.battles ? ` of ${run.battles} (stopped)` : ""}. Seed: ${run.seed}.`,
    ...rows.map(
      ({ name, count, share, interval }) =>
        `  ${name.padEnd(widest)}  ${String(count).padStart(6)}  ${share.padStart(6)}  (95% interval: ${interval})`,
    ),
    `Mean length: ${ENGLISH.number(meanOf(tally.lengths))} rounds.`,
    ENGLISH.text("simulator.caveat"),
    `Digest: ${tally.digest}`,
  ];
}
