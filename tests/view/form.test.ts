import { signal } from "@preact/signals";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { cmSchema } from "../../src/rules/geometry/point.ts";
import { Toggles } from "../../src/view/form/choices.tsx";
import { readNumber, readText } from "../../src/view/form/faults.ts";
import { signalField } from "../../src/view/form/form.tsx";
import { shapeOf } from "../../src/view/form/schema.ts";
import { storedField } from "../../src/view/stores/stored.ts";
import { WORDS } from "../formats/reading.ts";
import { memoryStore, htmlOf, sessionAt } from "./memory-host.ts";

const said = (reading) => ("fault" in reading ? WORDS.en.say(reading.fault) : reading.value);

describe("what is typed is read by its schema", () => {
  const [count, base, limit] = [
    z.int().min(1).max(200),
    cmSchema.min(0.5).max(50),
    z.number().positive().nullable(),
  ];
  test.each([
    [count, " 12 ", 12],
    [count, "", "This cannot be left empty."],
    [count, "0", "The least is 1."],
    [count, "201", "The most is 200."],
    [count, "1.000", "Type a whole number."],
    [count, "many", "Type a whole number."],
    [base, "2,5", 2.5],
    [base, "25 mm", 2.5],
    [base, '1"', 2.54],
    [base, "1 m", "The most is 50 cm."],
    [base.optional(), "", undefined],
    [base.default(2), "", "This cannot be left empty."],
    [base, "wide", "Type a length. It is in centimetres unless you add mm, m, in or ft."],
    [limit, "", null],
    [limit, "0", "It must be more than 0."],
    [limit, "3 cm", "Type a number."],
  ])("a number %#", (schema, text, expected) => {
    expect(said(readNumber(schema, text))).toBe(expected);
  });

  test.each([
    [z.string().max(3), " abc ", false, "abc"],
    [z.string().max(3), "abcd", false, "Use at most 3 characters."],
    [z.string(), " ", false, ""],
    [z.string(), " ", true, "This cannot be left empty."],
    [z.string().min(1), "", false, "This cannot be left empty."],
    [z.string().min(1).optional(), "", false, undefined],
    [z.string().refine((text) => text !== "x", "@form.gone"), "x", false, WORDS.en.text("form.gone")],
  ])("a text %#", (schema, text, isRequired, expected) => {
    expect(said(readText(schema, text, isRequired))).toBe(expected);
  });
});

test("a shape is read through wrappers, and a union's by the value's variant", () => {
  const union = z.discriminatedUnion("kind", [
    z.object({ kind: z.enum(["a", "b"]), by: z.int() }),
    z.object({ kind: z.literal("c"), text: z.string() }),
  ]);
  const fields = (value) =>
    Object.keys(
      shapeOf(
        z.lazy(() => union.readonly().nullable()),
        value,
      ).fields,
    );
  expect([fields({ kind: "b" }), fields({ kind: "c" })]).toEqual([
    ["kind", "by"],
    ["kind", "text"],
  ]);
  expect(shapeOf(z.int())).toEqual({
    kind: "number",
    least: -Infinity,
    most: Infinity,
    whole: true,
    isLength: false,
  });
  expect(shapeOf(z.array(z.string()).max(7).readonly().default([])).most).toBe(7);
  expect(Object.keys(shapeOf(z.record(z.enum(["x", "y"]), z.int())).fields)).toEqual(["x", "y"]);
  expect(shapeOf(z.record(z.string(), z.int())).kind).toBe("entries");
});

describe("a field of a store", () => {
  const row = z.object({ id: z.string().optional(), name: z.string().max(5), size: z.int().optional() });
  const format = {
    name: "club",
    schema: z.object({ rows: z.array(row).max(4) }),
    read: (stored) => stored,
    write: (value) => value,
  };
  const open = (rows) => {
    const store = memoryStore({ club: { rows } });
    return { rows: () => storedField(store, format).at("rows"), kept: () => store.values.club.rows };
  };
  const named = (withIds) => ["a", "b", "c"].map((name) => ({ ...(withIds && { id: name }), name }));
  const names = (rows) => rows.map(({ name }) => name).join("");

  describe.each([true, false])("whose items have ids: %s", (withIds) => {
    test("keeps what another window has added since it was shown", async () => {
      const { rows, kept } = open(named(withIds));
      const shown = rows();
      await rows().add({ name: "d" });
      await shown.items()[0].at("name").set("A");
      expect(names(kept())).toBe("Abcd");
    });

    test("finds its item again after the one above is removed", async () => {
      const { rows, kept } = open(named(withIds));
      const [first, second] = rows().items();
      await first.remove();
      await second.at("name").set("B");
      expect(names(kept())).toBe("Bc");
    });

    test("changes nothing once its item is gone, though another has taken its place", async () => {
      const { rows, kept } = open(named(withIds));
      const [, second] = rows().items();
      await second.remove();
      await rows().add({ ...(withIds && { id: "d" }), name: "d" });
      expect([await second.at("name").set("B"), await second.remove()]).toEqual([
        { key: "form.gone" },
        { key: "form.gone" },
      ]);
      expect(names(kept())).toBe("acd");
    });

    test("makes both of two changes that are asked for before the first has landed", async () => {
      const { rows, kept } = open(named(withIds));
      const [, second] = rows().items();
      await Promise.all([second.at("name").set("B"), second.at("size").set(2)]);
      expect(kept()[1]).toMatchObject({ name: "B", size: 2 });
    });
  });

  test("of two rows that are alike, two quick changes both go to the one that was shown", async () => {
    const { rows, kept } = open([{ name: "a" }, { name: "a" }]);
    const [first] = rows().items();
    await Promise.all([first.at("name").set("A"), first.at("size").set(2)]);
    expect(kept()).toEqual([{ name: "A", size: 2 }, { name: "a" }]);
  });

  test("of two rows that are alike, a double click on Remove takes one", async () => {
    const { rows, kept } = open([{ name: "a" }, { name: "a" }]);
    const [first] = rows().items();
    await Promise.all([first.remove(), first.remove()]);
    expect(kept()).toEqual([{ name: "a" }]);
  });

  test("refuses what its schema does, and takes out a property that is set to nothing", async () => {
    const { rows, kept } = open([...named(false), { name: "d", size: 1 }]);
    const last = rows().items()[3];
    expect(rows().isFull()).toBe(true);
    expect(WORDS.en.say(await rows().add({ name: "e" }))).toBe("There can be no more than 4.");
    expect(WORDS.en.say(await last.at("name").enter("longer"))).toBe("Use at most 5 characters.");
    await last.at("size").set(undefined);
    expect(kept()).toStrictEqual([...named(false), { name: "d" }]);
  });
});

test("a value that is no longer on offer still has a switch to take it out", () => {
  const field = signalField(z.array(z.string()), signal(["martini"]));
  const html = htmlOf(sessionAt(), Toggles, { field, choices: [{ value: "rifle", label: "Rifle" }] });
  const switches = Array.from(html.matchAll(/aria-pressed="(\w+)"[^>]*>(\w+)</g), ([, isOn, label]) => [
    label,
    isOn,
  ]);
  expect(switches).toEqual([
    ["Rifle", "false"],
    ["martini", "true"],
  ]);
});
