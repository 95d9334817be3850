const GAME = "^src/games/([^/]+)/";
const RULES = ["^src/rules/", "^src/games/.+/rules/"];
const HOST = "^src/(foundry|table|cli)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    forbid("rules-come-first", { path: "^src/rules/" }, { path: "^src/", pathNot: "^src/rules/" }),
    forbid("a-game's-rules-come-first", { path: "^src/games/.+/rules/" }, { path: "^src/", pathNot: RULES }),
    forbid("view-comes-later", { path: "^src/(formats|opponent)/" }, { path: "^src/view/" }),
    forbid("opponent-comes-after-formats", { path: "^src/formats/" }, { path: "^src/opponent/" }),
    forbid("hosts-hand-the-games-down", { path: "^src/(formats|opponent|view)/" }, { path: "^src/games/" }),
    forbid("hosts-come-last", { pathNot: HOST }, { path: HOST }),
    forbid("hosts-stay-apart", { path: HOST }, { path: HOST, pathNot: "^src/$1/" }),
    forbid("games-stay-apart", { path: GAME }, { path: GAME, pathNot: "^src/games/$1/" }),
    forbid("games-only-through-the-list", { pathNot: [GAME, "^src/games/index\\.ts$"] }, { path: GAME }),
    forbid("seeds-only-through-a-game", { pathNot: GAME }, { path: "^seeds/" }),
    // A game inside another's folder, as the campaign is, may also read the outer game's seeds.
    forbid(
      "a-game-reads-its-own-seeds",
      { path: `${GAME}([^/]+)` },
      { path: "^seeds/", pathNot: "^seeds/($1|$2)/" },
    ),
    forbid(
      "documents-know-no-referee",
      { path: "^src/foundry/documents/" },
      { path: "^src/foundry/referee/" },
    ),
    forbid("node-only-in-the-cli", { path: "^src/", pathNot: "^src/cli/" }, { dependencyTypes: ["core"] }),
    forbid(
      "pixi-only-where-things-are-drawn",
      { path: ["^src/(formats|opponent|cli)/", ...RULES] },
      { path: "node_modules/(pixi\\.js|@pixi)/" },
    ),
    forbid("source-needs-no-tooling", { path: "^src/" }, { path: "^(tests|scripts|bench)/" }),
    forbid(
      "no-cycles-at-runtime",
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
    ),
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
