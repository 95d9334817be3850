/** Special rules as sentences, to edit and to read. */
import { AREA_LOOKS } from "../../rules/geometry/terrain.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { SHIPPED_RULES } from "../../rules/special/shipped-rules.ts";
import {
  CIRCUMSTANCES,
  MOST_RULES,
  type SpecialEffect,
  type SpecialRule,
  specialRuleSchema,
} from "../../rules/special/special-rule.ts";
import { boxed, Fields, inLine, type Part, readOut } from "../html/fields.ts";
import type { Words } from "../language/words.ts";

function blankEffects({ specials }: Ruleset): SpecialEffect[] {
  const [roll = "shoot", trait = "move"] = [specials?.rolls[0], specials?.traits[0]];
  return [
    { kind: "modify", roll, by: 1 },
    { kind: "reroll", roll, worst: 1 },
    { kind: "addDie", roll },
    { kind: "change", trait, by: 1 },
    { kind: "ignoreGround", look: null },
    { kind: "test", of: "chargers" },
    { kind: "reminder" },
  ];
}

function sentenceOf(fields: Fields, { whom, effect }: SpecialRule, ruleset: Ruleset): Part {
  const { words } = fields;
  const [of, label] = [fields.of("effect"), (id: string): string => words.text(`special.field.${id}`)];
  const kind = of.choice(
    "",
    label("effect"),
    blankEffects(ruleset).map((value) => ({ value, label: words.text(`special.effect.${value.kind}`) })),
  );
  if (effect.kind === "reminder") return kind;
  const grounds = AREA_LOOKS.map((value) => ({ value, label: words.text(`look.${value}`) }));
  return [
    fields.among("when", label("when"), CIRCUMSTANCES, (id) => `special.when.${id}`),
    fields.among("whom", label("whom"), ["self", "friends", "enemies"], (id) => `special.whom.${id}`),
    whom !== "self" &&
      fields.sentence("special.within", {
        within: fields.number("within", label("within"), { least: 0, most: 200, isLength: true }),
      }),
    kind,
    of.sentence(`special.does.${effect.kind}`, {
      roll: of.among("roll", label("roll"), ruleset.specials?.rolls ?? [], (id) => `special.roll.${id}`),
      by: of.number(
        "by",
        label("by"),
        effect.kind === "modify"
          ? { least: -5, most: 5, whole: true }
          : { least: -50, most: 50, isLength: effect.kind === "change" && effect.trait === "move" },
      ),
      worst: of.number("worst", label("by"), { least: 1, most: 6, whole: true }),
      trait: of.among("trait", label("trait"), ruleset.specials?.traits ?? [], (id) => `sheet.column.${id}`),
      look: of.choice("look", label("look"), [
        { value: null, label: words.text("special.anyGround") },
        ...grounds,
      ]),
      who: of.among("of", label("whom"), ["chargers", "itself"], (id) => `special.tester.${id}`),
    }),
  ];
}

/** What a rule does, without its name. */
export function describeRule(words: Words, rule: SpecialRule, ruleset: Ruleset): string {
  return [readOut(sentenceOf(new Fields(words, "", rule), rule, ruleset)), words.name(rule.text)]
    .filter(Boolean)
    .join(". ");
}

export function ruleFields(fields: Fields, rule: SpecialRule, ruleset: Ruleset, remover?: Part): Part {
  const { words } = fields;
  return boxed(
    "",
    inLine(fields.text("name", words.text("special.field.name")), remover),
    inLine(sentenceOf(fields, rule, ruleset)),
    (rule.effect.kind === "reminder" || rule.text !== "") &&
      inLine(fields.text("text", words.text("special.field.text"), 2)),
  );
}

export function blankRule(words: Words, ruleset: Ruleset): SpecialRule {
  return specialRuleSchema.parse({ name: words.text("special.own"), effect: blankEffects(ruleset)[0] });
}

/** A blank rule, and those of ours that the game can apply. */
export function rulesOffered(words: Words, ruleset: Ruleset): SpecialRule[] {
  const suits = ({ effect }: SpecialRule): boolean =>
    !("roll" in effect) || (ruleset.specials?.rolls.includes(effect.roll) ?? false);
  return [blankRule(words, ruleset), ...Object.values(SHIPPED_RULES).filter(suits)];
}

/** The `rules` of a troop, a figure or the table, with a way to add ours or one's own. */
export function rulesFields(fields: Fields, rules: readonly SpecialRule[], ruleset: Ruleset): Part {
  const { words } = fields;
  const offers = rulesOffered(words, ruleset);
  return [
    rules.map((rule, index) =>
      ruleFields(fields.of("rules", index), rule, ruleset, fields.of("rules", index).remover(rule.name)),
    ),
    rules.length < MOST_RULES &&
      inLine(
        fields.picker(
          "rules",
          words.text("special.add"),
          offers.map((value) => ({ value, label: words.name(value.name) })),
        ),
      ),
  ];
}
