import type { Battle } from "../../rules/battle/battle.ts";
import { squadIn } from "../../rules/battle/figure-index.ts";
import type { Troop } from "../../rules/battle/figure.ts";
import { wholeTroop } from "../../rules/battle/muster.ts";
import type { Name } from "../../rules/phrase.ts";
import { checkCount, checkSize } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import { figuresIn, type ListedSquad, type Members } from "./army.ts";
import { textOfGrid } from "./csv.ts";
import { exactCell, isPlain } from "./exact-text.ts";
import type { GameArmies } from "./formats.ts";
import type { ArmyTitle, Cell, Cells, Layout, Translator } from "./layout.ts";
import { LongCells } from "./long-cells.ts";
import { rulesCell } from "./rules-cell.ts";
import { ADDED_COLUMNS, SHARED_COLUMNS } from "./sheet.ts";
import { translations } from "./vocabulary.ts";

/**
 * Writes CSV for the user's language. Where the decimal mark is a comma, the separator is a semicolon. Throws
 * `Unreadable` for an army that is empty or too large, and so could not be read again.
 */
export async function writeSheet(
  game: GameArmies,
  tables: object,
  squads: readonly ListedSquad[],
  words: Translator,
  title?: ArmyTitle,
): Promise<string> {
  if (figuresIn(squads) === 0) throw new Unreadable("noFigures");
  checkCount(figuresIn(squads), "figures");
  const layout = await layoutOf(game);
  const long = new LongCells();
  const typed = (type: string): Cells => ({ rowType: words.name(`@sheet.rowType.${type}`) });
  const cellsOf = (troop: Troop): Cells => ({
    ...layout.write(troop, tables, words),
    ...nameCells("name", troop.name, words),
    art: long.cellFor(exactCell(troop.art)),
    points: troop.points ?? undefined,
    rules: long.cellFor(rulesCell(troop.rules ?? [], words)),
  });
  const rowsOf = ({ name, count, troop }: Members, squad: Cells): Cells[] => {
    const own: Cells = {
      ...(troop ? cellsOf({ ...troop, name }) : nameCells("name", name, words)),
      ...squad,
      count,
    };
    const mount = troop?.mount && !own.mount ? [{ ...cellsOf(troop.mount), ...typed("mount") }] : [];
    const crew = own.crew ? [] : (troop?.crew ?? []).map((each) => ({ ...cellsOf(each), ...typed("crew") }));
    return [own, ...mount, ...crew];
  };

  const rows: Cells[] = [];
  if (title)
    rows.push({
      ...typed("army"),
      ...nameCells("name", title.name, words),
      points: title.limit ?? undefined,
    });
  const used = new Set<string>();
  for (const { name, members } of squads) {
    const squad = name === "" ? {} : nameCells("squad", name, words);
    const key = String(squad.squad).toLowerCase();
    // Rows are gathered by their squad's name, so a squad that its name cannot tell apart begins with its own row.
    if (name === "" || used.has(key) || members.length === 0) rows.push({ ...squad, ...typed("squad") });
    used.add(key);
    for (const each of members) rows.push(...rowsOf(each, squad));
  }
  return textOf([...rows, ...long.parts.map((part) => ({ ...part, ...typed("data") }))], layout, words);
}

/** A built-in name is written in the user's language, with its key beside it. */
function nameCells(column: "name" | "squad", name: Name, words: Translator): Cells {
  const text = words.name(name);
  const isBuiltIn = name.startsWith("@") && isPlain(text) && translations(name).includes(text);
  return isBuiltIn ? { [column]: text, [`${column}Key`]: name.slice(1) } : { [column]: exactCell(name) };
}

function textOf(rows: readonly Cells[], layout: Layout, words: Translator): string {
  checkCount(rows.length + 1, "rows");
  const numbers = new Intl.NumberFormat(words.language, { useGrouping: false, maximumFractionDigits: 20 });
  const text = (cell: Cell = ""): string => (typeof cell === "number" ? numbers.format(cell) : cell);
  const optional = [...Object.keys(ADDED_COLUMNS), ...(layout.optional ?? [])];
  const { rowType, ...keys } = ADDED_COLUMNS;
  const columns = Object.keys({ rowType, ...SHARED_COLUMNS, ...layout.columns, ...keys }).filter(
    (id) => !optional.includes(id) || rows.some((row) => row[id] !== undefined),
  );
  const csv = textOfGrid(
    [
      columns.map((id) => words.name(`@sheet.column.${id}`)),
      ...rows.map((row) => columns.map((id) => text(row[id]))),
    ],
    numbers.format(0.5).includes(",") ? ";" : ",",
  );
  checkSize(new Blob([csv]).size, "listBytes");
  return csv;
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
    return troop ? [{ name: translator.name(troop.name), count, troop }] : [];
  });
  return writeSheet(game, ruleset.tables, [{ name: translator.name("@import.squad"), members }], translator);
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
