import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { FROZEN, sampleOf, STORED_FORMATS } from "./stored-formats.ts";

const FILES = readdirSync(FROZEN);

describe("stored data lasts", () => {
  it.each(FILES)("%s still reads as it did when it was frozen", (file) => {
    const { facts, stored } = JSON.parse(readFileSync(new URL(file, FROZEN), "utf8"));
    expect(STORED_FORMATS[file.split(".")[0]].facts(stored)).toEqual(facts);
  });

  it.each(Object.keys(STORED_FORMATS))("today's version of %s is frozen", async (format) => {
    expect(FILES).toContain((await sampleOf(format)).file);
  });
});
