import { expect, test } from "vitest";
import en from "../../lang/en.json";
import es from "../../lang/es.json";
import it from "../../lang/it.json";

/** Each key, followed by the blanks in its text. */
function keysIn(group, path = "") {
  return Object.entries(group).flatMap(([name, node]) =>
    typeof node === "string"
      ? [path + name, ...new Set(node.match(/\{\w+\}/g)?.sort())].join(" ")
      : keysIn(node, `${path}${name}.`),
  );
}

test.each(Object.entries({ it, es }))("%s has the same keys and blanks as English", (_language, file) => {
  expect(keysIn(file).sort()).toEqual(keysIn(en).sort());
});
