/** A run's tally, ready for the plots. Lengths in a plot are percentages of it. */
import type { Run } from "../../../opponent/simulator/run.ts";
import { confidence, type Counts, meanOf, squareOf, type Tally } from "../../../opponent/simulator/tally.ts";
import type { Battle, Side } from "../../../rules/battle/battle.ts";
import { isFighter } from "../../../rules/battle/figure.ts";
import { paintThumbnail } from "../../art/plan.ts";
import { svgDataUrl } from "../../art/portrait.ts";
import type { Words } from "../../language/words.ts";

const DRAW_COLOUR = "#8a8578";

export interface WinRow {
  readonly name: string;
  readonly colour: string;
  readonly count: number;
  readonly share: string;
  readonly interval: string;
  readonly bar: { readonly length: number; readonly low: number; readonly spread: number };
}

export function presentWins(words: Words, { sides }: Battle, { wins, draws, battles }: Tally): WinRow[] {
  const row = (name: string, colour: string, count: number): WinRow => {
    const share = count / Math.max(1, battles);
    const { low, high } = confidence(count, battles);
    return {
      name,
      colour,
      count,
      share: words.percent(share),
      interval: `${words.percent(low)} – ${words.percent(high)}`,
      bar: { length: percent(share), low: percent(low), spread: percent(high - low) },
    };
  };
  return [
    ...sides.map(({ id, name, colour }) => row(words.name(name), colour, wins[id] ?? 0)),
    row(words.text("simulator.draws"), DRAW_COLOUR, draws),
  ];
}

export function presentFindings(words: Words, { start, seed }: Run, tally: Tally): object {
  const { table, sides } = start;
  const rounds = Math.max(start.settings.rounds ?? 0, ...Object.keys(tally.lengths).map(Number));
  return {
    sample: words.text("simulator.sample", { battles: tally.battles, seed: String(seed) }),
    wins: presentWins(words, start, tally),
    length: {
      mean: words.text("simulator.meanLength", { rounds: tenths(meanOf(tally.lengths)) }),
      columns: columnsOf(words, tally.lengths, 1, rounds),
    },
    losses: sides.map((side) => presentLosses(words, start, side, tally.losses[side.id] ?? {})),
    map: {
      width: table.width,
      height: table.height,
      plan: svgDataUrl(paintThumbnail({ ...start, figures: [] })),
      places: start.places.map(({ at, radius, name }) => ({ ...at, radius, name: words.name(name) })),
      dots: dotsOf(words, start, tally),
    },
  };
}

function presentLosses(
  words: Words,
  { figures }: Battle,
  { id, name, colour }: Side,
  losses: Counts,
): object {
  const all = figures.filter((figure) => figure.side === id && isFighter(figure)).length;
  return {
    name: words.name(name),
    colour,
    mean: words.text("simulator.meanLosses", { lost: tenths(meanOf(losses)), all }),
    columns: columnsOf(words, losses, 0, Math.max(all, ...Object.keys(losses).map(Number))),
  };
}

const MAX_LABELS = 12;

function columnsOf(words: Words, counts: Counts, first: number, last: number): object[] {
  const tallest = Math.max(1, ...Object.values(counts));
  const every = Math.ceil((last - first + 1) / MAX_LABELS);
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const value = first + index;
    const battles = counts[value] ?? 0;
    return {
      label: index % every === 0 ? String(value) : "",
      height: percent(battles / tallest),
      title: words.text("simulator.column", { value, battles }),
    };
  });
}

/** A dot's area follows the number that fell there. The larger go first, so that none hides another. */
function dotsOf(words: Words, { table, sides }: Battle, { fallen }: Tally): object[] {
  const square = squareOf(table);
  const dots = sides.flatMap((side) =>
    Object.entries(fallen[side.id] ?? {}).map(([name, count]) => ({ side, name, count })),
  );
  const most = dots.reduce((greatest, { count }) => Math.max(greatest, count), 1);
  return dots
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : Number(a.name > b.name)))
    .map(({ side, name, count }) => {
      const [x, y] = name.split(",").map((place) => hundredths((Number(place) + 0.5) * square));
      const radius = hundredths(0.7 * square * Math.sqrt(count / most));
      return { x, y, radius, colour: side.colour, title: `${words.name(side.name)}: ${count}` };
    });
}

const tenths = (value: number): number => Math.round(value * 10) / 10;
const hundredths = (value: number): number => Math.round(value * 100) / 100;
const percent = (share: number): number => tenths(100 * share);
