import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Unreadable } from "../../src/formats/unreadable.ts";
import { troopSchema } from "../../src/rules/battle/schema.ts";
import {
  catalogue,
  COLONIAL_ROWS,
  csv,
  entry,
  profile,
  REEVE,
  roster,
  selection,
  universalVtt,
  WARDEN,
  workbook,
  zipped,
} from "./made-up.ts";
import { read, refusalOf, troopsIn, WORDS } from "./reading.ts";

const MEGABYTE = 1024 * 1024;
const [HEADER, ROW] = COLONIAL_ROWS;
const ROSTER = roster([
  [selection("Reeve", 1, "model", [profile("Reeve", REEVE)], [selection("Shield", 1, "upgrade")])],
]);
const BOMB = zipped({ "a.ros": " ".repeat(33 * MEGABYTE) });

describe("input that cannot be read", () => {
  const lying = () => Buffer.from(BOMB).fill(Buffer.of(9, 0, 0, 0), 22, 26);
  const farCell = (address, row) =>
    workbook({ Army: COLONIAL_ROWS }, `<row r="${row}"><c r="${address}"><v>1</v></c></row>`);

  it.each([
    ["an empty file", () => " \n", /nothing in it/],
    ["a letter", () => "Dear Ann\nSee you on Friday.", /not an army list/],
    ["some other JSON", () => '{"name":"x"}', /not an army list/],
    ["JSON cut short", () => universalVtt().slice(0, 80), /not valid JSON/],
    ["XML cut short", () => ROSTER.slice(0, 300), /not valid XML/],
    ["a ZIP cut short", () => zipped({ "a.ros": ROSTER }).slice(0, 120), /zipped, but damaged/],
    ["a ZIP of two lists", () => zipped({ "a.ros": ROSTER, "b.ros": ROSTER }), /holds 2/],
    ["an old workbook", () => Buffer.from("d0cf11e0a1b11ae1", "hex"), /Save it as \.xlsx or CSV/],
    [
      "XML entities",
      () => '<!DOCTYPE roster [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><roster>&b;</roster>',
      /DOCTYPE/,
    ],
    ["a file past the limit", () => new Uint8Array(201 * MEGABYTE), /more than 200 MB/],
    ["a list past the limit", () => "x".repeat(33 * MEGABYTE), /more than 32 MB/],
    ["a ZIP that unpacks past the limit", () => BOMB, /more than 32 MB/],
    ["a ZIP that lies about its size", lying, /more than 32 MB/],
    [
      "deep XML",
      () => `<roster>${"<a>".repeat(5000)}${"</a>".repeat(5000)}</roster>`,
      /more than 100 levels/,
    ],
    ["deep JSON", () => `${'{"a":'.repeat(5000)}1${"}".repeat(5000)}`, /more than 100 levels/],
    ["too many figures in a sheet", () => csv([HEADER, ROW.with(2, 2001)]), /more than 2000 figures/],
    ["too many figures in a list", () => "(999999999x Drover: )", /more than 2000 figures/],
    ["too many rows", () => csv([HEADER, ...Array(20_000).fill(ROW)]), /more than 20000 rows/],
    ["a cell far to the right", () => farCell("XFD9", 9), /more than 256 columns/],
    ["a cell far down", () => farCell("A1048576", 1_048_576), /more than 20000 rows/],
    [
      "a row beyond any sheet",
      () => workbook({ Army: COLONIAL_ROWS }, '<row r="9999999999"><c><v>1</v></c></row>'),
      /more than 20000 rows/,
    ],
  ])("is refused with its cause: %s", async (_, make, cause) => {
    expect(await refusalOf(make())).toMatch(cause);
  });
});

describe("a damaged file", () => {
  const hero = { model_id: "[a] reeve", MWFW: [["", "1:1:1:1"]], options: [{ name: "Bow", quantity: 1 }] };

  it.each([
    ["colonial sheet", csv(COLONIAL_ROWS)],
    [
      "heroic sheet",
      "name,count,role,move,fight,strength,defence,attacks,wounds,courage,gear,mount,base\nA,2,warrior,14,3/4+,3,4,1,1,3,spear,warhorse,2.5",
    ],
    ["workbook", workbook({ Army: COLONIAL_ROWS })],
    ["roster", ROSTER],
    ["zipped roster", zipped({ "a.ros": ROSTER })],
    ["catalogue", catalogue([entry(profile("Warden", WARDEN, { old: true }))])],
    ["List Builder file", JSON.stringify({ warbands: [{ hero, units: [{ ...hero, quantity: 3 }] }] })],
    ["pasted list", "(Reeve: Bow)\n  (3x Warden: Shield and spear)"],
    ["map", universalVtt()],
  ])("gives sound troops or a refusal in words, never a crash: %s", async (_, sample) => {
    const insert = fc.oneof(
      fc.string({ maxLength: 3 }),
      fc.constantFrom("0", "99", '"', "\n", "constructor", "__proto__", "null"),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), insert), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(edits, async (all) => {
        const bytes = all.reduce((sofar, [where, cut, text]) => {
          const at = where % sofar.length;
          return Buffer.concat([sofar.subarray(0, at), Buffer.from(text), sofar.subarray(at + cut)]);
        }, Buffer.from(sample));
        const outcome = await read(bytes).catch((error) => error);
        if (outcome instanceof Error) {
          expect(outcome).toBeInstanceOf(Unreadable);
          expect(WORDS.it.say(outcome.phrase)).not.toContain("SCARAMUCCIA.");
        } else if (outcome.army) {
          for (const troop of troopsIn(outcome.army).filter(Boolean))
            troopSchema(outcome.army.ruleset).parse(troop);
        }
      }),
      { seed: 6, numRuns: 150 },
    );
  });
});
