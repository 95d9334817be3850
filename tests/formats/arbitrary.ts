/** Generates data from a schema, so that a new field is covered at once. A kind of schema that it does not know throws. */
import fc from "fast-check";
import { z } from "zod";

const AWKWARD = [
  ...[
    "",
    " ",
    "007",
    "1E+05",
    "3/4",
    "2027-01-02",
    "=1+1",
    "'=1",
    "-",
    "Total",
    "# x",
    "none",
    "Horse",
    "Terror",
  ],
  ...[
    'a, "b"; "c"',
    "two\nlines",
    "two  spaces",
    "e\u0301",
    "@no.such.key",
    "@import.squad",
    '["x"]',
    "[#1]",
    "１２",
  ],
];

/** `special` gives the values of the fields with these names. */
export function arbitraryOf(schema, special = {}) {
  const root = z.toJSONSchema(schema, { io: "output", unrepresentable: "any" });
  const of = (node) => {
    if (node.$ref) return of(root.$defs[node.$ref.split("/").at(-1)]);
    if ("const" in node) return fc.constant(node.const);
    if (node.enum) return fc.constantFrom(...node.enum);
    if (node.anyOf ?? node.oneOf) return fc.oneof(...(node.anyOf ?? node.oneOf).map(of));
    if (Array.isArray(node.type)) return fc.oneof(...node.type.map((type) => of({ ...node, type })));
    const least = Math.max(-1000, node.minimum ?? (node.exclusiveMinimum ?? -1000) + 1);
    const most = Math.min(10_000, node.maximum ?? 1000);
    switch (node.type) {
      case "null":
        return fc.constant(null);
      case "boolean":
        return fc.boolean();
      case "integer":
        return fc.integer({ min: least, max: most });
      case "number":
        return fc.integer({ min: Math.ceil(least * 1000), max: most * 1000 }).map((each) => each / 1000);
      case "string":
        return fc
          .oneof(fc.constantFrom(...AWKWARD), fc.string(), fc.string({ unit: "binary" }))
          .filter(({ length }) => length >= (node.minLength ?? 0) && length <= (node.maxLength ?? 99));
      case "array":
        return fc.array(of(node.items), {
          minLength: node.minItems ?? 0,
          maxLength: Math.min(2, node.maxItems ?? 2),
        });
      case "object": {
        const fields = Object.entries(node.properties).map(([key, field]) => [
          key,
          Object.hasOwn(special, key) ? fc.oneof(special[key], of(field)) : of(field),
        ]);
        return fc.record(Object.fromEntries(fields), { requiredKeys: node.required, noNullPrototype: true });
      }
      default:
        throw new Error(`No generator for ${JSON.stringify(node)}`);
    }
  };
  return of(root).filter((value) => schema.safeParse(value).success);
}
