/** House rules generated from the schemas of the rule tables. */
import fc from "fast-check";
import { valueAt, withValue } from "../../src/formats/house-rules/path.ts";
import { shapeOf, variantsOf } from "../../src/formats/shape.ts";
import { GAMES } from "../../src/games/index.ts";
import { SHIPPED_RULES } from "../../src/rules/special/shipped-rules.ts";

const IDS = ["gatling", "Rocket_2", "7", "0.5 inch", "constructor", "é"];

export const anyName = fc
  .string({ unit: "grapheme", minLength: 1 })
  .map((text) => text.normalize().trim() || "A");

/** Every place in the tables that the schema has, whether it holds a value or not. */
function* placesIn(schema, value, path = []) {
  if (path.length > 0) yield { path, schema };
  const shape = shapeOf(schema, value);
  if (value === undefined || path.at(-1) === "rules") return;
  const parts =
    shape.fields ?? Object.fromEntries(Object.keys(shape.of ? value : {}).map((key) => [key, shape.of]));
  for (const [key, part] of Object.entries(parts))
    yield* placesIn(part, valueAt(value, [key]), [...path, key]);
}

function valuesFor(schema, value, key) {
  const shape = shapeOf(schema, value);
  if (key === "rules") return fc.subarray(Object.values(SHIPPED_RULES), { maxLength: 2 });
  if (shape.kind === "flag") return fc.boolean();
  if (shape.kind === "text") return anyName;
  if (shape.kind === "choice") return fc.constantFrom(...shape.choices);
  if (shape.kind === "list") return fc.shuffledSubarray([...(value ?? [])]);
  if (shape.kind === "number") {
    const scale = shape.whole ? 1 : 100;
    const [min, max] = [Math.max(shape.least, -50), Math.min(shape.most, 50)].map((end) =>
      Math.round(end * scale),
    );
    return fc.integer({ min: min + 0, max: max + 0 }).map((number) => number / scale);
  }
  if (shape.kind !== "entries") return fc.constant(variantsOf(schema).length > 0 ? undefined : value);
  const entry = fc.tuple(fc.constantFrom(...IDS), fc.constantFrom(...Object.values(value)));
  return entry.map(([id, model]) => ({ ...value, [id]: model }));
}

/** A ruleset's tables after many changes, of which those that its schema refuses are passed over. */
export function anyTables(ruleset) {
  const { schemas, tables } = ruleset;
  const places = [...placesIn(schemas.tables, tables)].filter(({ path }) => path[0] in tables);
  const changeAt = ({ path, schema }) =>
    fc
      .oneof(
        { weight: 6, arbitrary: valuesFor(schema, valueAt(tables, path), path.at(-1)) },
        fc.constantFrom(null, undefined),
      )
      .map((value) => ({ path, value }));
  const change = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...places).chain(changeAt) },
    fc.constantFrom(...places.filter(({ path }) => path.length === 1)).chain(changeAt),
  );
  return fc
    .array(change, { maxLength: 25, size: "max" })
    .map((changes) =>
      changes.reduce(
        (sofar, { path, value }) => schemas.tables.safeParse(withValue(sofar, path, value)).data ?? sofar,
        tables,
      ),
    );
}

export const anyRules = fc.record(
  Object.fromEntries(GAMES.rulesets.map((each) => [each.id, anyTables(each)])),
);
