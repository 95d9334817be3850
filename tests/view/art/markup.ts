import { parseXml } from "@rgrove/parse-xml";
import { expect } from "vitest";

const captured = (markup: string, pattern: RegExp) => [...markup.matchAll(pattern)].map(([, name]) => name);

/** Well formed, with real numbers and no negative size, and every reference leads to one definition. */
export function expectSoundSvg(markup: string) {
  expect(markup).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(parseXml(markup).root?.name).toBe("svg");
  expect(captured(markup, /(NaN|Infinity|undefined|\[object| (?:width|height|rx|ry)="-)/g)).toEqual([]);

  const ids = captured(markup, / id="([^"]+)"/g);
  const references = new Set(captured(markup, /(?:url\(|href=")#(\w+)/g));
  expect(new Set(ids).size).toBe(ids.length);
  expect([...references].filter((name) => !ids.includes(name))).toEqual([]);
}
