import { type Army, figuresIn, pointsOf } from "../../../formats/armies/army.ts";
import type { ListedProfile, StatValues } from "../../../formats/armies/profile-book.ts";
import type { ImportContext } from "../../../formats/import.ts";
import { checkCount } from "../../../formats/limits.ts";
import type { Side } from "../../../rules/battle/battle.ts";
import { piecesIn, withArmy } from "../../../rules/battle/deploy.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import { phrase } from "../../../rules/phrase.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import type { FigurePainter } from "../../art/figure.ts";
import { svgAddress } from "../../art/portrait.ts";
import type { Host } from "../../host.ts";
import { keepLibrary, keptLibrary } from "../../stores/armies.ts";
import { keepProfiles } from "./catalogue.ts";
import { currentBattle, deliver, type Destination, newBattle } from "./destination.ts";
import type { Choices, Preview } from "./preview.ts";

interface Place extends Destination {
  readonly id: string;
  readonly side: Side;
}

/** `reread` gives the same list again, once the missing profiles are known. */
export function armyPreview(
  host: Host,
  army: Army,
  title: string,
  context: ImportContext,
  reread: (context: ImportContext) => Promise<Army>,
): Preview {
  const { words } = host;
  const stats = army.characteristics?.ids ?? [];
  const places = (): Place[] => placesFor(host, army, title);
  const chosen = ({ side }: Choices): Place | undefined =>
    places().find(({ id }) => id === side) ?? places()[0];
  const typed = (choices: Choices, index: number, stat: string): StatValues | undefined =>
    army.characteristics?.read(
      stat,
      choices[`${index}.${stat}`]?.trim() ?? "",
      context.tablesOf(army.ruleset),
    );
  let tried = false;

  return {
    template: "army",
    warnings: army.warnings,
    present(choices) {
      const place = chosen(choices);
      return {
        facts: words.text("import.armyFacts", {
          ruleset: phrase(`ruleset.${army.ruleset.id}`),
          squads: army.squads.length,
          figures: figuresIn(army.squads),
        }),
        points: pointsOf(army) === null ? "" : words.text("import.points", { points: pointsOf(army) ?? 0 }),
        keeps: choices.keep === "on",
        squads: place && army.squads.map((_, index) => presentSquad(host, army, index, place, choices)),
        stats: stats.map((stat) => words.text(`sheet.column.${stat}`)),
        wanted: army.wanted.map(({ name, stats: known, missing }, index) => ({
          name,
          cells: stats.map((stat) => ({
            field: missing.includes(stat) && `${index}.${stat}`,
            label: `${name}: ${words.text(`sheet.column.${stat}`)}`,
            value: missing.includes(stat) ? choices[`${index}.${stat}`] : known[stat],
            wrong: tried && !typed(choices, index, stat),
          })),
        })),
        places: places().map(({ id, isNew, battle, side }) => ({
          id,
          chosen: id === place?.id,
          label: words.text(isNew ? "import.inNewBattle" : "import.inBattle", {
            side: side.name,
            battle: battle.name,
          }),
        })),
      };
    },

    async accept(choices) {
      tried = true;
      const answers: ListedProfile[] = [];
      for (const [index, { name, missing }] of army.wanted.entries()) {
        const kept = context.book.find(name) ?? army.profiles.find((each) => each.name === name);
        const given = missing.map((stat) => typed(choices, index, stat));
        if (given.includes(undefined)) return phrase("import.incomplete", { name });
        const stats = given.reduce<StatValues>((all, each) => ({ ...all, ...each }), kept?.stats ?? {});
        answers.push({ name, wargear: [], effects: [], ...kept, stats });
      }
      const place = chosen(choices);
      const tablesOf = (ruleset: Ruleset): object =>
        ruleset === place?.ruleset ? place.battle.tables : context.tablesOf(ruleset);
      const ready = await reread({ games: host.games, tablesOf, book: context.book.with(answers) });
      const [lacking] = ready.wanted;
      if (lacking || !place) return phrase("import.incomplete", { name: lacking?.name ?? title });

      if (choices.keep === "on") return keepArmy(host, ready, title, answers);
      checkCount(place.battle.figures.length + piecesIn(ready), "figures");
      const { squads, figures } = place.battle.sides.reduce((battle, side) => {
        const own = ready.squads.filter((_, index) => sideFor(army, index, place, choices) === side);
        return withArmy(battle, { ...ready, squads: own }, side);
      }, place.battle);

      const refusal = await deliver(host, place, { squads, figures });
      if (!refusal) await keepProfiles(host, [...ready.profiles, ...answers]);
      return refusal;
    },
  };
}

/** In the army builder, all that was read or guessed can be corrected. */
async function keepArmy(
  host: Host,
  army: Army,
  name: string,
  answers: readonly ListedProfile[],
): Promise<undefined> {
  const library = keptLibrary(host);
  const squads = army.squads.map((squad) => ({
    name: squad.name,
    members: squad.members.flatMap(({ count, troop }) => (troop ? { count, troop } : [])),
  }));
  await keepLibrary(host, {
    ...library,
    armies: [{ name, ruleset: army.ruleset.id, limit: null, squads }, ...library.armies],
  });
  await keepProfiles(host, [...army.profiles, ...answers]);
  return undefined;
}

/** The first is the default: an empty side of the battle being set up, or else a new battle. */
function placesFor(host: Host, { ruleset }: Army, title: string): Place[] {
  const current = currentBattle(host);
  const destinations = [
    ...(current?.ruleset === ruleset && current.battle.stage !== "over" ? [current] : []),
    newBattle(host, ruleset, title),
  ];
  const isEmpty = ({ battle, side }: Place): boolean =>
    battle.stage === "setUp" && battle.squads.every((squad) => squad.side !== side.id);
  return destinations
    .flatMap((destination) =>
      destination.battle.sides.map((side) => ({
        ...destination,
        side,
        id: `${destination.isNew ? "new" : "current"} ${side.id}`,
      })),
    )
    .sort((a, b) => Number(isEmpty(b)) - Number(isEmpty(a)));
}

/** One sheet may hold both sides' squads, so each can go to a side of its own. */
function sideFor(
  { squads }: Army,
  index: number,
  { id, isNew, side, battle }: Place,
  choices: Choices,
): Side {
  const isOtherCamp = isNew && squads[index]?.camp !== squads[0]?.camp;
  const usual = isOtherCamp ? battle.sides.find((each) => each !== side) : side;
  return battle.sides.find((each) => each.id === choices[`${id} ${index}`]) ?? usual ?? side;
}

function presentSquad(
  { painter, words }: Host,
  army: Army,
  index: number,
  place: Place,
  choices: Choices,
): object {
  const { squads } = army;
  const { name = "", members = [] } = squads[index] ?? {};
  const side = sideFor(army, index, place, choices);
  return {
    name: words.name(name),
    field: squads.length > 1 && `${place.id} ${index}`,
    sides: place.battle.sides.map((each) => ({
      id: each.id,
      label: words.name(each),
      chosen: each === side,
    })),
    members: members.map(({ name: own, count, carries = [], troop }) => ({
      count,
      name: words.name(own),
      carries: [...carries, ...(troop?.mount ? [troop.mount.name] : [])]
        .map((each) => words.name(each))
        .join(", "),
      rules: troop?.rules?.map((rule) => words.name(rule.name)).join(", "),
      picture: troop && svgAddress(paint(painter, troop, side.colour)),
    })),
  };
}

function paint(painter: FigurePainter, { art, mount }: Troop, colour: string): string {
  return mount ? painter.paintRider(art, mount.art, colour) : painter.paintFigure(art, colour);
}
