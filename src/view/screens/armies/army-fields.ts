/** The builder's forms. */
import { figuresIn } from "../../../formats/armies/army.ts";
import { brokenLimits, type KeptArmy, type Library } from "../../../formats/armies/library.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import type { ArmySquad } from "../../../rules/commands/muster.ts";
import { costOfSquads, costOfTroop } from "../../../rules/ruleset/costs.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { describeRule } from "../../forms/special-rules.ts";
import { describeTroop, pictureOf, troopFields } from "../../forms/troop.ts";
import type { Host } from "../../host.ts";
import {
  boxed,
  button,
  type Fields,
  foldedBox,
  inLine,
  labelled,
  type Part,
  type Pickable,
  renderFields,
} from "../../html/fields.ts";
import { render } from "../../html/templates.ts";
import type { Words } from "../../language/words.ts";
import { houseTables } from "../../stores/house-rules.ts";
import { presentGrids } from "../../tables/grid.ts";
import { Rulebook } from "../../tables/rulebook.ts";

export interface Building {
  readonly host: Host;
  readonly library: Library;
  /** Of the whole library. */
  readonly fields: Fields;
  /** The path of the troop whose form is open. */
  readonly open: string;
}

const COLOUR = "#b03030";

export function bookFor(host: Host, ruleset: Ruleset): Rulebook {
  return new Rulebook(host.words, ruleset, houseTables(host, ruleset), host.painter.arts);
}

export function blankSquad(words: Words, number: number): ArmySquad {
  return { name: words.text("setUp.squadName", { number }), members: [] };
}

export function armyFields(building: Building, army: KeptArmy, place: number): Part {
  const { host, library } = building;
  const { words, seat } = host;
  const ruleset = host.games.findRuleset(army.ruleset);
  if (!ruleset) return undefined;
  const book = bookFor(host, ruleset);
  const fields = building.fields.of("armies", place);
  const points = costOfSquads(ruleset, army.squads, book.tables);
  const troops = [
    ...library.profiles.flatMap((each) => (each.ruleset === ruleset.id ? each.troop : [])),
    ...(host.profiles?.list(ruleset) ?? []),
    ...Object.values(ruleset.troops(book.tables)),
  ];
  const offers = (isLeader: boolean): Pickable[] =>
    troops
      .filter(({ kind }) => (kind === "leader") === isLeader)
      .map((troop) => ({
        value: { count: 1, troop },
        label: `${words.name(troop.name)} (${words.number(costOfTroop(ruleset, troop, book.tables))})`,
      }));
  const battle = seat?.journal.battle;
  const sides = battle?.stage === "setUp" && battle.ruleset === ruleset.id && points > 0 ? battle.sides : [];

  const squadFields = (squad: ArmySquad, index: number): Part => {
    const own = fields.of("squads", index);
    return boxed(
      "",
      inLine(
        own.text("name", words.text("sheet.column.squad")),
        words.text("armies.points", { points: costOfSquads(ruleset, [squad], book.tables) }),
        own.remover(squad.name),
      ),
      squad.members.map(({ troop }, row) => {
        const member = own.of("members", row);
        const count = member.number("count", words.text("sheet.column.count"), {
          least: 1,
          most: 200,
          whole: true,
        });
        return troopRow(
          building,
          `armies.${place}.squads.${index}.members.${row}.troop`,
          troop,
          book,
          count,
          member.remover(troop.name),
        );
      }),
      inLine(
        own.picker("members", words.text("armies.addLeader"), offers(true)),
        own.picker("members", words.text("armies.addTroops"), offers(false)),
      ),
    );
  };
  return [
    labelled(
      fields.text("name", words.text("setUp.name")),
      fields.number(
        "limit",
        words.text("armies.limit"),
        { least: 1, most: 100_000 },
        words.text("setUp.noLimit"),
      ),
    ),
    {
      html: `<div class="sc-in-hand sc-total">${renderFields(
        words,
        boxed(
          words.text("armies.total", { points, figures: figuresIn(army.squads) }),
          brokenLimits(army, points).map((each) => ({ trouble: words.say(each) })),
        ),
      )}</div>`,
    },
    army.squads.map(squadFields),
    inLine(
      fields.adder("squads", words.text("armies.addSquad"), blankSquad(words, army.squads.length + 1)),
      sides.map(({ id, name }) =>
        button("bringArmy", words.text("armies.bring", { side: name }), { id, main: true }),
      ),
    ),
  ];
}

function troopRow(
  { host, fields, open }: Building,
  path: string,
  troop: Troop,
  book: Rulebook,
  count: Part,
  remover: Part,
): Part {
  const { words, ruleset, tables } = book;
  return [
    inLine(
      count,
      button("pickPicture", words.text("sheet.column.art"), {
        id: path,
        picture: pictureOf(host.painter, troop, COLOUR),
      }),
      [
        words.name(troop.name),
        words.text("armies.points", { points: costOfTroop(ruleset, troop, tables) }),
        ...(troop.rules ?? []).map(({ name }) => words.name(name)),
      ].join(" · "),
      button("editTroop", words.text("armies.edit"), { id: path, pressed: open === path }),
      remover,
    ),
    open === path &&
      boxed(
        "",
        troopFields(fields.of(path), troop, book),
        count && inLine(button("keepProfile", words.text("armies.keepProfile"), { id: path })),
      ),
  ];
}

export function ownProfileFields(building: Building): Part {
  const { host, library, fields } = building;
  const rows = library.profiles.map(({ ruleset: id, troop }, place) => {
    const ruleset = host.games.findRuleset(id);
    return (
      ruleset &&
      troopRow(
        building,
        `profiles.${place}.troop`,
        troop,
        bookFor(host, ruleset),
        undefined,
        fields.of("profiles", place).remover(troop.name),
      )
    );
  });
  return rows.length > 0 && foldedBox("own-profiles", host.words.text("armies.ownProfiles"), false, rows);
}

/** An army for printing, with every special rule that it uses. */
export function rosterOf(host: Host, { squads }: KeptArmy, book: Rulebook): string {
  const { words, ruleset, tables } = book;
  const troops = squads.flatMap(({ members }) =>
    members.flatMap(({ troop }) => [troop, troop.mount ?? [], troop.crew ?? []].flat()),
  );
  const rules = troops
    .flatMap((troop) => troop.rules ?? [])
    .map((rule) => ({ name: words.name(rule.name), text: describeRule(words, rule, ruleset) }));
  const used = JSON.stringify(troops.map(({ profile }) => Object.values<unknown>({ ...profile })));
  const kit = ruleset.handbook?.kit ?? [];
  return render(words, "print/roster", {
    total: words.text("armies.total", {
      points: costOfSquads(ruleset, squads, tables),
      figures: figuresIn(squads),
    }),
    squads: squads.map(({ name, members }) => ({
      name: words.name(name),
      members: members.map(({ count, troop }) => ({
        count,
        name: words.name(troop.name),
        picture: pictureOf(host.painter, troop, COLOUR),
        facts: [describeTroop(troop, book), ...(troop.rules ?? []).map((rule) => words.name(rule.name))].join(
          " · ",
        ),
        points: words.number(count * costOfTroop(ruleset, troop, tables)),
      })),
    })),
    rules: [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()],
    grids: kit
      .flatMap((table) => presentGrids(book, [table]))
      .map((grid) => ({
        ...grid,
        rows: grid.rows.filter(({ path }) => used.includes(JSON.stringify(path.at(-1)))),
      }))
      .filter(({ rows }) => rows.length > 0),
  });
}
