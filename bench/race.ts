/** How a row is timed, and how it reports. */

/** Prepares a batch, untimed, and returns the function to time. */
export type Runner = () => () => unknown;

export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly against: string;
  readonly result: string;
  readonly target: string;
  readonly met: boolean;
}

const ROUNDS = 15;
const WARM_UP_MICROSECONDS = 1e6;
const SAMPLE_MICROSECONDS = 5e4;

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** The mean processor time of one batch in microseconds, measured for at least `least` microseconds. */
function timeBatch(runner: Runner, least: number): number {
  let [spent, batches] = [0, 0];
  for (; spent < least; batches++) {
    const work = runner();
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    spent += user + system;
  }
  return spent / batches;
}

/** Warms each runner up, then times them in turn. Returns each one's median microseconds per item, for batches of `size` items. */
export function race<const T extends readonly Runner[]>(
  size: number,
  ...runners: T
): { [K in keyof T]: number } {
  for (const runner of runners) timeBatch(runner, WARM_UP_MICROSECONDS);
  const rounds = Array.from({ length: ROUNDS }, () =>
    runners.map((runner) => timeBatch(runner, SAMPLE_MICROSECONDS)),
  );
  return runners.map((_, index) => median(rounds.map((laps) => laps[index] ?? NaN)) / size) as {
    [K in keyof T]: number;
  };
}

const figures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function inUnits(amount: number, unit: string): string {
  return `${figures.format(amount)} ${unit}`;
}

interface Pair {
  readonly work: string;
  readonly unit: string;
  readonly measured: number;
  readonly against: readonly [what: string, amount: number];
}

export function report(row: Row): void {
  console.log(JSON.stringify(row));
}

/** One frame at 60 Hz, in milliseconds. */
export const FRAME = 1000 / 60;

export function reportTime(work: string, milliseconds: number, most: number): void {
  report({
    work,
    measured: inUnits(milliseconds, "ms"),
    against: "",
    result: "",
    target: `at most ${inUnits(most, "ms")}`,
    met: milliseconds <= most,
  });
}

export function reportFaster(pair: Pair, target: number): void {
  const ratio = pair.against[1] / pair.measured;
  report({
    ...cellsOf(pair),
    result: `${figures.format(ratio)}× faster`,
    target: `${target}×`,
    met: ratio >= target,
  });
}

export function reportGrowth(pair: Pair, target: number): void {
  const ratio = pair.measured / pair.against[1];
  report({
    ...cellsOf(pair),
    result: `${figures.format(ratio)}× as much`,
    target: `at most ${target}×`,
    met: ratio <= target,
  });
}

function cellsOf({
  work,
  unit,
  measured,
  against: [what, amount],
}: Pair): Pick<Row, "work" | "measured" | "against"> {
  return { work, measured: inUnits(measured, unit), against: `${what}: ${inUnits(amount, unit)}` };
}
