const RULESET = "^src/rules/(colonial|heroic)/";
const HOST = "^src/(foundry|table|cli)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    forbid("rules-come-first", { path: "^src/rules/" }, { path: "^src/", pathNot: "^src/rules/" }),
    forbid("view-comes-later", { path: "^src/(formats|opponent)/" }, { path: "^src/view/" }),
    forbid("hosts-come-last", { pathNot: HOST }, { path: HOST }),
    forbid("hosts-stay-apart", { path: HOST }, { path: HOST, pathNot: "^src/$1/" }),
    forbid("rulesets-stay-apart", { path: RULESET }, { path: RULESET, pathNot: "^src/rules/$1/" }),
    forbid(
      "shared-rules-know-no-ruleset",
      { path: "^src/rules/", pathNot: [RULESET, "^src/rules/rulesets\\.ts$"] },
      { path: RULESET },
    ),
    forbid("node-only-in-the-cli", { path: "^src/", pathNot: "^src/cli/" }, { dependencyTypes: ["core"] }),
    forbid(
      "pixi-only-where-things-are-drawn",
      { path: "^src/(rules|formats|opponent|cli)/" },
      { path: "node_modules/(pixi\\.js|@pixi)/" },
    ),
    forbid("source-needs-no-tooling", { path: "^src/" }, { path: "^(tests|scripts|bench)/" }),
    forbid("no-cycles-at-runtime", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    // Foundry's types are declarations alone, with no module to resolve.
    forbid("imports-resolve", {}, { couldNotResolve: true, pathNot: "^fvtt-types/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.d\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
