import type { Rolled, Told } from "../../rules/journal/events.ts";
import { presentModifiers } from "../explain/forecast.ts";
import { noteText } from "../explain/note-text.ts";
import { render } from "../templates.ts";
import type { NameLookup, Words } from "../language/words.ts";
import { type Line, meaningOf } from "../meanings.ts";
import { type Card, figuresIn } from "./card.ts";
import { digestOf, type Tally } from "./digest.ts";
import { gathered } from "./gather.ts";
import { hasManyRolls, isTold, type Part, partsOf, resultOf, titleOf } from "./parts.ts";

/** A caption must leave the table in view. The card has the rest. */
const MAX_IN_CAPTION = { lines: 6, dice: 28 };

export function renderCard(words: Words, card: Card): string {
  const parts = partsOf(card);
  const brief = hasManyRolls(card.lines) ? digestOf(card.meanings, gathered(card, card.lines)) : undefined;
  return render(words, "card/card", {
    title: card.title && words.say(card.title, namesIn(card)),
    // A card can come from a chat message, which anyone can write.
    colour: /^#[\da-f]{6}$/i.test(card.colour ?? "") ? card.colour : null,
    figures: figuresAttribute(card.lines),
    quiet: card.quiet,
    byHand: card.byHand,
    whole: parts.length === 0 && presentFolding(words, card, card.lines, brief),
    parts: parts.map((part) => {
      const isFolded = hasManyRolls(part.lines) || (part.kind !== "other" && isTold(card, part));
      return {
        title: titleText(words, card, part),
        figures: figuresAttribute(part.lines),
        ...presentFolding(words, card, part.lines, isFolded ? resultOf(card, part) : undefined),
      };
    }),
  });
}

/** One part of a card, for the table: its result, and its dice beneath. */
export function renderCaption(words: Words, card: Card, part: Part): string {
  const result = resultOf(card, part);
  const dice = part.lines.flatMap((line) =>
    line.type === "rolled" ? line.faces.map((face) => ({ die: line.die, face })) : [],
  );
  return render(words, "card/caption", {
    title: titleText(words, card, part),
    lines: presentLines(words, card, result.slice(0, MAX_IN_CAPTION.lines)),
    more: Math.max(0, result.length - MAX_IN_CAPTION.lines),
    dice: dice.length > MAX_IN_CAPTION.dice ? [] : dice,
  });
}

function namesIn({ names }: Card): NameLookup {
  return (kind, id) => names[`${kind} ${id}`];
}

function figuresAttribute(lines: readonly Line[]): string {
  return figuresIn(lines).map(encodeURIComponent).join(" ");
}

function titleText(words: Words, card: Card, part: Part): string | undefined {
  const title = titleOf(card, part);
  return title && words.say(title, namesIn(card));
}

/** With a result, that is shown and the lines are folded away. */
function presentFolding(
  words: Words,
  card: Card,
  lines: readonly Line[],
  result?: readonly (Tally | Told)[],
): object {
  const all = presentLines(words, card, gathered(card, lines));
  if (!result) return { lines: all };
  const rolls = lines.filter(({ type }) => type === "rolled").length;
  return { lines: presentLines(words, card, result), folded: { lines: all, rolls } };
}

function presentLines(words: Words, card: Card, lines: readonly (Line | Tally)[]): object[] {
  const cast = namesIn(card);
  return lines.map((line) => {
    if (line.type === "rolled") return { roll: presentRoll(words, cast, line) };
    if (line.type === "tally") return { tally: presentTally(words, cast, line) };
    const { heading, weight } = meaningOf(card.meanings, line);
    return {
      note: { text: noteText(words, cast, line), rule: line.rule, heading, isLoss: weight === "loss" },
    };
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
