import { z } from "zod";

/** The `kind` of every variant that a schema allows, at any depth, so that a table of cases can be checked against it. */
export function kindsIn(schema) {
  const kinds = new Set();
  JSON.stringify(z.toJSONSchema(schema, { reused: "ref" }), (key, value) => {
    if (key === "kind" && value.const) kinds.add(value.const);
    return value;
  });
  return [...kinds].sort();
}
