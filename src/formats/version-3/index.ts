/** What version 3 of a battle changed. Scenario files, armies and Foundry's documents hold the same parts. */
import { type Plain, type Rewrite, rewritten } from "../rewrite.ts";
import { withConditions } from "./conditions.ts";
import { withBannerRule, withTerrorRule } from "./terror.ts";
import { withBulkAndCover, withFacingAndPace } from "./things.ts";

const REWRITES: readonly Rewrite[] = [
  withConditions,
  withTerrorRule,
  withBannerRule,
  withFacingAndPace,
  withBulkAndCover,
];

export function toVersion3(data: Plain): Plain {
  return rewritten(data, REWRITES);
}
