import { isRecord } from "../record.ts";
import type { Plain } from "../rewrite.ts";

/** A special rule's `when` was one word, and is a list of conditions. */
export function withConditions(rule: Plain): Plain {
  const { when, effect } = rule;
  if (typeof when !== "string" || !isRecord(effect)) return rule;
  const state = when === "onFoot" ? "mounted" : when;
  return {
    ...rule,
    when: when === "always" ? [] : [{ kind: "is", not: when === "onFoot", subject: "figure", state }],
  };
}
