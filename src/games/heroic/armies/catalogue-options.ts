/** What a catalogue says that a figure always carries, and what its options do to its numbers. */
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { spelling } from "../../../formats/armies/spelling.ts";
import { cellsOf, type Element, listOf, textOf } from "./battlescribe.ts";
import type { ListedProfile } from "../../../formats/armies/profile-book.ts";

interface Modifier {
  readonly modifier: Element;
  /** Its own, and those of the groups that it is in. */
  readonly conditions: readonly Element[];
}

const SIGNS = new Map([
  ["increment", 1],
  ["decrement", -1],
]);

export class CatalogueOptions {
  readonly #byId = new Map<string, Element>();
  /** The links of this file, by the id of what they lead to. That may be in the game system's file. */
  readonly #linksTo = new Map<string, { link: Element; from: Element }[]>();

  constructor(
    private readonly root: Element,
    elements: readonly Element[],
  ) {
    for (const from of elements) {
      if (textOf(from, "id") !== "") this.#byId.set(textOf(from, "id"), from);
      for (const link of [...listOf(from, "entryLinks"), ...listOf(from, "infoLinks")]) {
        const target = textOf(link, "targetId");
        const links = this.#linksTo.get(target) ?? [];
        links.push({ link, from });
        if (target !== "") this.#linksTo.set(target, links);
      }
    }
  }

  /** A shared profile has the options of the entry of its own name that links to it. */
  of(
    profile: Element,
    owner: Element,
    warnings: Phrase[],
  ): Pick<ListedProfile, "wargear" | "effects" | "rules"> {
    const name = spelling(textOf(profile, "name"));
    const linked = this.#linksTo
      .get(textOf(profile, "id"))
      ?.find(({ from }) => spelling(textOf(from, "name")) === name);
    const entry = owner === this.root ? linked?.from : owner;
    const modifiers = [profile, linked?.link ?? {}].flatMap((holder) => modifiersIn(holder));
    const rules = [entry ?? {}, ...listOf(entry ?? {}, "infoGroups")]
      .flatMap((holder) => [
        ...listOf(holder, "rules"),
        ...listOf(holder, "infoLinks").filter((link) => textOf(link, "type") === "rule"),
      ])
      .filter((rule) => textOf(rule, "hidden") !== "true" && rule.hidden !== true)
      .map((rule) => textOf(rule, "name") || this.nameOf(textOf(rule, "targetId")))
      .filter((rule) => rule !== "");
    return {
      ...(rules.length > 0 && { rules }),
      wargear: entry ? this.compulsoryIn(entry) : [],
      effects: this.effectsOn(profile, modifiers, warnings),
    };
  }

  private compulsoryIn(entry: Element): string[] {
    // A group with a maximum is a choice, so nothing in it is certain.
    const groups = listOf(entry, "selectionEntryGroups").filter((group) => !hasLimit(group, "max"));
    return [entry, ...groups]
      .flatMap((group) =>
        [...listOf(group, "entryLinks"), ...listOf(group, "selectionEntries")].filter((item) =>
          this.isCompulsory(item, group),
        ),
      )
      .map((item) => textOf(item, "name"))
      .filter((name) => name !== "");
  }

  /** If the constraints are in another file, the group's name decides. */
  private isCompulsory(item: Element, group: Element): boolean {
    const targetId = textOf(item, "targetId");
    const target = targetId === "" ? item : this.#byId.get(targetId);
    const types = [item, target ?? {}].map((each) => textOf(each, "type"));
    if (types.some((type) => ["model", "unit", "selectionEntryGroup"].includes(type))) return false;
    return (
      hasLimit(item, "min") ||
      (target ? hasLimit(target, "min") : spelling(textOf(group, "name")) === "wargear")
    );
  }

  /** The modifiers that add to one number when one option is taken. Any other kind is reported. */
  private effectsOn(
    profile: Element,
    modifiers: readonly Modifier[],
    warnings: Phrase[],
  ): ListedProfile["effects"] {
    const fields = new Map(
      cellsOf(profile).map(([stat, cell]) => [textOf(cell, "typeId", "characteristicTypeId"), stat]),
    );
    return modifiers.flatMap(({ modifier, conditions: [condition, ...more] }) => {
      const stat = fields.get(textOf(modifier, "field"));
      if (!stat) return [];
      const option = condition && isTaken(condition) ? this.nameOf(textOf(condition, "childId")) : "";
      const by = (SIGNS.get(textOf(modifier, "type")) ?? NaN) * Number(textOf(modifier, "value"));
      if (option && more.length === 0 && stat !== "move" && Number.isInteger(by))
        return [{ option, stat, by }];
      const values = { name: textOf(profile, "name"), stat: phrase(`sheet.column.${stat}`) };
      warnings.push(phrase("import.warning.modifier", values));
      return [];
    });
  }

  private nameOf(id: string): string {
    return textOf(this.#byId.get(id) ?? this.#linksTo.get(id)?.[0]?.link ?? {}, "name");
  }
}

function hasLimit(element: Element, type: "min" | "max"): boolean {
  return listOf(element, "constraints").some(
    (limit) => textOf(limit, "type") === type && Number(textOf(limit, "value")) > 0,
  );
}

function modifiersIn(holder: Element, outer: readonly Element[] = []): Modifier[] {
  const conditionsOn = (element: Element): Element[] => [
    ...outer,
    ...listOf(element, "conditions"),
    ...listOf(element, "conditionGroups"),
  ];
  return [
    ...listOf(holder, "modifiers").map((modifier) => ({ modifier, conditions: conditionsOn(modifier) })),
    ...listOf(holder, "modifierGroups").flatMap((group) => modifiersIn(group, conditionsOn(group))),
  ];
}

/** Returns true if the condition tests for an option of the figure itself, not of another in its army. */
function isTaken(condition: Element): boolean {
  const test = `${textOf(condition, "type")} ${Number(textOf(condition, "value"))}`;
  return (
    ["equalTo 1", "atLeast 1", "greaterThan 0"].includes(test) &&
    !["roster", "force"].includes(textOf(condition, "scope"))
  );
}
