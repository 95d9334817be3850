import type { GameList } from "../../formats/game-list.ts";
import { actorsOf } from "../../rules/commands/admission.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Command } from "../../rules/commands/command.ts";
import type { FigureId, SideId } from "../../rules/battle/figure.ts";
import { findFigure, sideOf } from "../../rules/battle/forces.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { linesKnownTo } from "../../rules/battle/knowledge.ts";
import { type Phrase, phrase, type Value } from "../../rules/phrase.ts";
import type { GameView } from "../game.ts";
import { namesOf, type Named } from "../language/words.ts";
import { type Line, meaningOf, type Meanings, meaningsOf } from "../meanings.ts";

/** What one command did, in no language yet. It holds the names that it needs, so it outlasts its battle. */
export interface Card {
  /** A stored card of version 1 names none. */
  readonly ruleset: string | null;
  /** Those of its game. They are not stored. */
  readonly meanings: Meanings;
  readonly title: Phrase | null;
  readonly colour: string | null;
  readonly lines: readonly Line[];
  /** By `figure <id>`, `squad <id>` or `side <id>`. */
  readonly names: Readonly<Record<string, Named>>;
  /** The squad of each figure that rolls, acts or is a target. */
  readonly squads: Readonly<Record<FigureId, string>>;
  /** A plain move or its undoing, which belongs in the log but not in the chat. */
  readonly quiet: boolean;
  readonly byHand: boolean;
}

const BY_HAND: readonly Command["type"][] = ["place", "mark", "set", "edit", "amend", "rewind"];

export type Games = GameList<GameView>;

/** A card that names no ruleset is read by the meanings of every game. */
export function meaningsFor(games: Games, ruleset: string | null): Meanings {
  return meaningsOf(...games.all.filter((game) => ruleset === null || game.ruleset.id === ruleset));
}

/** The card for the entry at a place in the journal, unless it has nothing to say. It keeps the secrets of all but the `known` sides' teams. */
export function cardOf(
  games: Games,
  journal: Journal,
  place: number,
  known: readonly SideId[] = [],
): Card | undefined {
  const entry = journal.entries[place];
  const lines = linesKnownTo(journal.battle, known, entry?.events ?? []);
  if (!entry || lines.length === 0) return undefined;

  const { battle } = journal;
  const command = commandBehind(journal, place) ?? entry.command;
  const [first] = actorsOf(command);
  const actor = first === undefined ? undefined : findFigure(battle, first);
  const title = titleOf(command);
  const meanings = meaningsFor(games, battle.ruleset);
  const plain = lines.every((line) => line.type === "told" && !meaningOf(meanings, line).inChat);
  const figures = figuresIn(lines).flatMap((id) => findFigure(battle, id) ?? []);
  return {
    ruleset: battle.ruleset,
    meanings,
    title,
    colour: actor ? sideOf(battle, actor.side).colour : null,
    lines,
    names: namesIn(battle, [title, lines, figures.map(({ squad }) => ({ squad }))]),
    squads: Object.fromEntries(figures.map(({ id, squad }) => [id, squad])),
    quiet: plain && (command.type === "move" || command.type === "undo"),
    byHand: BY_HAND.includes(command.type),
  };
}

export function figuresIn(lines: readonly Line[]): FigureId[] {
  return [...new Set(lines.flatMap(({ figure, target }) => [figure ?? [], target ?? []].flat()))];
}

export function squadIn({ squads }: Card, figure: FigureId | undefined): string | undefined {
  return figure !== undefined && Object.hasOwn(squads, figure) ? squads[figure] : undefined;
}

/** An answer carries on the command that asked for it. */
function commandBehind({ entries }: Journal, place: number): Command | undefined {
  const entry = entries[place];
  if (entry?.command.type !== "answer") return entry?.command;
  const wait = entry.events.findLast((event) => event.type === "change");
  return (wait?.before as Partial<Battle> | undefined)?.pending?.command;
}

/** An action of a whole side has none: its name is an order, such as "End the move", and not what came of it. */
function titleOf(command: Command): Phrase | null {
  if (command.type !== "act") return null;
  const [first] = command.figures;
  if (first === undefined) return null;
  const action = phrase(`action.${command.action}.name`);
  const who: Value =
    command.figures.length > 1 ? phrase("card.group", { count: command.figures.length }) : { figure: first };
  return command.target === undefined
    ? phrase("card.action", { who, action })
    : phrase("card.actionOn", { who, action, target: { figure: command.target } });
}

const KIND_OF_FIELD = new Map<string, "figure" | "squad" | "side">([
  ["figure", "figure"],
  ["target", "figure"],
  ["squad", "squad"],
  ["side", "side"],
]);

function namesIn(battle: Battle, content: unknown): Record<string, Named> {
  const cast = namesOf(battle);
  const names: Record<string, Named> = {};
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null) return;
    for (const [field, value] of Object.entries(node)) {
      const kind = KIND_OF_FIELD.get(field);
      const named = kind && typeof value === "string" ? cast(kind, value) : undefined;
      if (kind && named)
        names[`${kind} ${String(value)}`] = {
          name: named.name,
          number: named.number ?? null,
          ...(named.of !== undefined && { of: named.of }),
        };
      visit(value);
    }
  };
  visit(content);
  return names;
}
