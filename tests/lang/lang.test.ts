import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@messageformat/parser";
import { describe, expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { LANGUAGES, Words } from "../../src/view/language/words.ts";

function flatten(group, prefix = "") {
  return Object.entries(group).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

const read = (language) =>
  new Map(flatten(JSON.parse(readFileSync(inProject(`lang/${language}.json`), "utf8"))));
const english = read("en");
const keys = new Set([...english.keys()].flatMap((key) => /^SCARAMUCCIA\.(.*)/.exec(key)?.[1] ?? []));

const source = ["src", "seeds", "templates", "packs"]
  .flatMap((folder) =>
    readdirSync(inProject(folder), { recursive: true }).map((file) => join(inProject(folder), file)),
  )
  .concat(inProject("system.json"))
  .filter((file) => /\.(tsx?|hbs|json)$/.test(file))
  .map((file) => readFileSync(file, "utf8").replace(/(?<!\w)\/\*[^]*?\*\//g, ""))
  .join("\n");

/** Each way that code names a key outright, with what the key then begins with. */
const NAMINGS = [
  [/\b(?:phrase|words\.text)\(\s*"([\w.]+)"/g, ""],
  [/\{\{t ["']([\w.]+)["']/g, ""],
  [/["']SCARAMUCCIA\.([\w.]*\w)["']/g, ""],
  [/"@(\w+\.[\w.]+)"/g, ""],
  [/\b(?:foul|impossible)\(\s*"([\w.]+)"/g, "refusal."],
  [/\bplay\.tell\(\s*"([\w.]+)"/g, "note."],
  [/\bmodifier\(\s*"([\w.]+)"/g, "modifier."],
  [/\bnew Unreadable\(\s*"([\w.]+)"/g, "unreadable."],
  [/\bof: "(\w+)",\s+chance/g, "chance."],
];

describe("the language files", () => {
  test.each(["it", "es"])("%s has the keys and the blanks that English has", (language) => {
    const blanks = (texts) => {
      const words = new Words(language, (key) => texts.get(key.replace("SCARAMUCCIA.", "")));
      const namesIn = (key) => [...new Set(words.placeholdersOf(key).map(({ name }) => name))].sort();
      return [...texts].map(([key, text]) => [key, text.trim() !== "", namesIn(key)]);
    };
    expect(blanks(read(language))).toEqual(blanks(english));
  });

  test.each(LANGUAGES)("every plural in %s has its forms for one and for several", (language) => {
    const plurals = [...read(language)].flatMap(([key, text]) =>
      parse(text).flatMap(({ cases }) => (cases ? [[key, cases.map((form) => form.key)]] : [])),
    );
    expect(plurals.length).toBeGreaterThan(50);
    expect(plurals.filter(([, forms]) => !forms.includes("one") || !forms.includes("other"))).toEqual([]);
  });

  // An ICU message takes a straight apostrophe before a brace for a quotation mark.
  test.each(LANGUAGES)("no apostrophe in %s hides a blank", (language) => {
    expect([...read(language)].filter(([, text]) => /'[{}#']/.test(text))).toEqual([]);
  });

  test("no English text puts a count before a fixed plural, or in brackets after one", () => {
    const counts = "count|points|moves|turns|rounds|squares|figures|sides|battles|hits|dice|causes";
    const fixed = new RegExp(
      `\\{(${counts})\\} (figures|points|moves|turns|rounds|rolls)\\b|\\((${counts}): `,
    );
    expect([...english].filter(([, text]) => fixed.test(text))).toEqual([]);
  });

  test("no key that the source names is missing", () => {
    const named = NAMINGS.flatMap(([naming, prefix]) =>
      Array.from(source.matchAll(naming), ([, key]) => prefix + key),
    );
    const isGroup = (key) => [...keys].some((each) => each.startsWith(`${key}.FIELDS.`));
    expect(named.length).toBeGreaterThan(500);
    expect([...new Set(named)].filter((key) => !keys.has(key) && !isGroup(key))).toEqual([]);
  });

  test("every tag that a scenario's aim names has its words", () => {
    const tags = new Set(Array.from(source.matchAll(/"tag": "(\w+)"/g), ([, tag]) => `tag.${tag}`));
    expect(tags.size).toBeGreaterThan(3);
    expect([...tags].filter((key) => !keys.has(key))).toEqual([]);
  });

  // A key that is put together, as in `marker.${id}`, counts as used if each filling is a word of the source.
  test("no key is unused", () => {
    const literals = new Set(
      Array.from(source.matchAll(/["'`]@?(?:SCARAMUCCIA\.)?([\w.]+)(?=["'`])/g), ([, text]) => text),
    );
    const names = new Set(source.match(/\w+/g));
    const patterns = Array.from(
      source.matchAll(/`@?(?:SCARAMUCCIA\.)?(\w+\.(?:[\w.]|\$\{[^}]+\})*)`/g),
      ([, pattern]) =>
        new RegExp(
          `^${pattern
            .split(/\$\{[^}]+\}/)
            .map((part) => part.replaceAll(".", "\\."))
            .join("(.+)")}$`,
        ),
    );
    const isPutTogether = (key) =>
      patterns.some((pattern) =>
        pattern
          .exec(key)
          ?.slice(1)
          .every((filling) => filling.split(/[.-]/).every((word) => names.has(word))),
      );
    const isInANamedGroup = (key) =>
      key.split(".").length > 2 &&
      literals.has(key.replace(/\.\w+$/, "")) &&
      names.has(key.split(".").at(-1));
    const isAField = (key) => /\.FIELDS\.(\w+)\./.test(key) && names.has(/\.FIELDS\.(\w+)\./.exec(key)[1]);
    expect(
      [...keys].filter(
        (key) => !literals.has(key) && !isPutTogether(key) && !isInANamedGroup(key) && !isAField(key),
      ),
    ).toEqual([]);
  });
});
