import type { Rolled, Told } from "../../rules/journal/events.ts";
import type { Values } from "../../rules/phrase.ts";
import { presentModifiers } from "../explain/forecast.ts";
import { render } from "../html/templates.ts";
import type { NameLookup, Words } from "../language/words.ts";
import type { Card } from "./card.ts";
import { digestOfCard, type Tally, withLeftOutTogether } from "./digest.ts";

/** A card with more rolls than this shows what happened, and folds the dice away. */
const MOST_ROLLS_SHOWN = 10;
/** Notes that open a move, a round or a fight, which may come in the middle of a card. */
const HEADINGS = ["moveBegins", "hasInitiative", "fightBegins"];

export function renderCard(words: Words, card: Card): string {
  const cast: NameLookup = (kind, id) => card.names[`${kind} ${id}`];
  const present = (line: Rolled | Tally | Told): object => {
    if (line.type === "rolled") return { roll: presentRoll(words, cast, line) };
    if (line.type === "tally") return { tally: presentTally(words, cast, line) };
    return { note: presentNote(words, cast, line) };
  };
  const told = withLeftOutTogether(card.lines);
  const lines = told.map(present);
  const rolls = card.lines.filter(({ type }) => type === "rolled").length;
  return render(words, "card/card", {
    title: card.title && words.say(card.title, cast),
    // A card can come from a chat message, which anyone can write.
    colour: /^#[\da-f]{6}$/i.test(card.colour ?? "") ? card.colour : null,
    figures: Array.from(
      new Set(card.lines.flatMap(({ figure, target }) => [figure ?? [], target ?? []].flat())),
      encodeURIComponent,
    ).join(" "),
    quiet: card.quiet,
    byHand: card.byHand,
    lines: rolls > MOST_ROLLS_SHOWN ? digestOfCard(told).map(present) : lines,
    folded: rolls > MOST_ROLLS_SHOWN && { lines, rolls },
  });
}

function presentRoll(words: Words, cast: NameLookup, roll: Rolled): object {
  const { die, faces, figure, side, modifiers, total, best, needs, outcome, rule, typed } = roll;
  const who = figure === undefined ? side && cast("side", side) : cast("figure", figure);
  const isPlain = modifiers.length === 0 && faces.length === 1;
  return {
    die,
    dieName: words.text(`die.${die}`),
    faces,
    reason: words.text(`roll.${roll.reason}`),
    who: who && words.name(who),
    target:
      roll.target !== undefined && roll.target !== figure && words.name(cast("figure", roll.target) ?? ""),
    modifiers: presentModifiers(words, modifiers),
    total: isPlain ? undefined : words.text(best ? "card.best" : "card.total", { total }),
    needs: needs === undefined ? undefined : words.text("card.needs", { needs }),
    outcome: outcome && words.text(`outcome.${outcome}`),
    rule,
    typed,
  };
}

function presentTally(words: Words, cast: NameLookup, { reason, rule, results, causes }: Tally): object {
  const name = (id: string): string => words.name(cast("figure", id) ?? id);
  const distinct = (texts: readonly string[]): string => [...new Set(texts)].join(", ");
  const who = (rolls: readonly Pick<Rolled, "figure" | "target">[]): string =>
    [...new Set(rolls.map(({ target }) => target))]
      .map((target) => {
        const figures = distinct(
          rolls.filter((each) => each.target === target).map(({ figure = "" }) => name(figure)),
        );
        return target === undefined ? figures : `${figures} → ${name(target)}`;
      })
      .join("; ");
  return {
    reason: reason && words.text(`roll.${reason}`),
    rule,
    causes: distinct(causes.map((value) => words.text("common.value", { value }))),
    results: Array.from(results, ([outcome, rolls]) => ({
      outcome: words.text(`outcome.${outcome}`),
      who: who(rolls),
    })),
  };
}

function presentNote(words: Words, cast: NameLookup, told: Told): object {
  return { text: noteText(words, cast, told), rule: told.rule, heading: HEADINGS.includes(told.note) };
}

export function noteText(words: Words, cast: NameLookup, { note, figure, target, values }: Told): string {
  const blanks: Values = {
    ...(figure && { figure: { figure } }),
    ...(target && { target: { figure: target } }),
    ...values,
  };
  return words.text(`note.${note}`, blanks, cast);
}
