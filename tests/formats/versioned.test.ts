import { describe, expect, it } from "vitest";
import { z } from "zod";
import { Versioned } from "../../src/formats/versioned.ts";

const flags = new Versioned("battle", z.strictObject({ millimetres: z.number(), colour: z.string() }), [
  ({ centimetres, ...rest }) => ({ ...rest, millimetres: centimetres * 10 }),
  (data) => ({ ...data, colour: "red" }),
]);

describe("versioned data", () => {
  it("reads what it stamps", () => {
    const stored = flags.stamp({ millimetres: 5, colour: "blue" });
    expect(stored).toEqual({ version: 3, millimetres: 5, colour: "blue" });
    expect(flags.read(stored)).toEqual({ millimetres: 5, colour: "blue" });
  });

  it("runs only the migrations that the data has not had, in order", () => {
    expect(flags.read({ version: 1, centimetres: 4 })).toEqual({ millimetres: 40, colour: "red" });
    expect(flags.read({ version: 2, millimetres: 4 })).toEqual({ millimetres: 4, colour: "red" });
  });

  it("can be upgraded twice, and never alters what is stored", () => {
    const once = flags.upgrade(Object.freeze({ version: 1, centimetres: 4 }));
    expect(flags.upgrade(once)).toEqual({ version: 3, millimetres: 40, colour: "red" });
  });

  it("refuses a newer version, and gives both numbers", () => {
    expect(() => flags.read({ version: 4 })).toThrow(/^newer .*"found":4,"known":3/);
  });

  it.each([
    [null, /^damaged/],
    [{ millimetres: 4 }, /^badField .*"version"/],
    [{ version: 1.5 }, /^badField .*"version"/],
    [{ version: 3, millimetres: "4", colour: "red" }, /^badField .*"millimetres"/],
  ])("names what is wrong with %j", (stored, cause) => {
    expect(() => flags.read(stored)).toThrow(cause);
  });
});
