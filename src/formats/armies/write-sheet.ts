import type { Battle } from "../../rules/battle/battle.ts";
import { squadIn } from "../../rules/battle/figure-index.ts";
import { wholeTroop } from "../../rules/battle/muster.ts";
import type { Name } from "../../rules/phrase.ts";
import type { ListedSquad, Members } from "./army.ts";
import { textOfGrid } from "./csv.ts";
import type { GameArmies } from "./formats.ts";
import type { Cell, Layout } from "./layout.ts";
import { rulesCell } from "./rules-cell.ts";
import { SHARED_COLUMNS } from "./sheet.ts";

/** The language that a sheet is written in. */
export interface Translator {
  readonly language: string;
  name(name: Name): string;
}

/** Writes CSV for the user's language. Where the decimal mark is a comma, the separator is a semicolon. */
export async function writeSheet(
  game: GameArmies,
  tables: object,
  squads: readonly ListedSquad[],
  translator: Translator,
): Promise<string> {
  const layout = await layoutOf(game);
  const numbers = new Intl.NumberFormat(translator.language, {
    useGrouping: false,
    maximumFractionDigits: 6,
  });
  const text = (cell: Cell = ""): string => {
    if (typeof cell === "number") return numbers.format(cell);
    return typeof cell === "string" ? translator.name(cell) : cell.map(text).join(", ");
  };

  const columns = Object.keys({ ...SHARED_COLUMNS, ...layout.columns }).filter(
    (id) => !layout.readOnly?.includes(id),
  );
  const squadNames = madeUnique(squads.map(({ name }) => translator.name(name)));
  const rows = squads.flatMap(({ members }, index) =>
    members.map(({ name, count, troop }): Readonly<Record<string, Cell | undefined>> => ({
      ...(troop && {
        ...layout.write(troop, tables),
        points: troop.points ?? undefined,
        rules: rulesCell(troop.rules ?? []),
      }),
      squad: squadNames[index],
      name,
      count,
    })),
  );
  return textOfGrid(
    [
      columns.map((id) => translator.name(`@sheet.column.${id}`)),
      ...rows.map((row) => columns.map((id) => text(row[id]))),
    ],
    numbers.format(0.5).includes(",") ? ";" : ",",
  );
}

async function layoutOf(game: GameArmies): Promise<Layout> {
  const formats = await game.armies?.();
  if (!formats) throw new RangeError(`The ruleset "${game.ruleset.id}" has no spreadsheet layout.`);
  return formats.layout;
}

export async function writeTemplate(game: GameArmies, translator: Translator): Promise<string> {
  const { ruleset } = game;
  const troops = ruleset.troops(ruleset.tables);
  const { examples } = await layoutOf(game);
  const members = Object.entries(examples).flatMap(([id, count]) => {
    const troop = troops[id];
    return troop ? [{ name: troop.name, count, troop }] : [];
  });
  return writeSheet(game, ruleset.tables, [{ name: "@import.squad", members }], translator);
}

/** A side's squads at full strength, with like figures counted together. */
export function squadsOf(battle: Battle, side: string): ListedSquad[] {
  return battle.squads
    .filter((squad) => squad.side === side)
    .map(({ id, name }) => {
      const members = new Map<string, Members>();
      for (const figure of squadIn(battle.figures, id).filter(({ joinedTo }) => joinedTo === null)) {
        const troop = wholeTroop(battle, figure);
        const key = JSON.stringify(troop);
        members.set(key, { name: troop.name, count: (members.get(key)?.count ?? 0) + 1, troop });
      }
      return { name, members: [...members.values()] };
    });
}

/** Numbers duplicate names, because a sheet identifies a squad by its name. */
function madeUnique(names: readonly string[]): string[] {
  const used = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let number = 2; used.has(free.toLowerCase()); number++) free = `${name} ${number}`;
    used.add(free.toLowerCase());
    return free;
  });
}
