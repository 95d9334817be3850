import type { MenuItem } from "../screen.ts";

/** The screens that both hosts offer, in the order of the menu. Each is loaded when it is first opened. */
export const SCREENS: readonly MenuItem[] = [
  {
    id: "scenarios",
    group: "play",
    gmOnly: true,
    screen: async (session) => (await import("./scenarios.ts")).scenariosScreen(session),
  },
  {
    id: "quickBattle",
    group: "play",
    gmOnly: true,
    screen: async () => (await import("./quick-battle/quick-battle.tsx")).quickBattleScreen(),
  },
  {
    id: "save",
    group: "play",
    needsBattle: true,
    screen: async (session) => (await import("./save.ts")).saveScreen(session),
  },
  {
    id: "replay",
    group: "play",
    needsBattle: true,
    screen: async (session) => (await import("./replay.ts")).replayScreen(session, session.seat!),
  },
  {
    id: "newTable",
    group: "prepare",
    gmOnly: true,
    screen: async (session) => (await import("./set-up/new-table.ts")).newTableScreen(session),
  },
  {
    id: "setUp",
    group: "prepare",
    gmOnly: true,
    needsBattle: true,
    screen: async (session) => (await import("./set-up/set-up.ts")).setUpScreen(session),
  },
  {
    id: "armies",
    group: "prepare",
    screen: async () => (await import("./armies/armies.tsx")).armiesScreen(),
  },
  {
    id: "import",
    group: "prepare",
    gmOnly: true,
    screen: async () => (await import("./import/import.tsx")).importScreen(),
  },
  {
    id: "simulator",
    group: "prepare",
    gmOnly: true,
    needsBattle: true,
    screen: async (session) =>
      (await import("../simulator/screen.ts")).simulatorScreen(session.host, session.seat!),
  },
  {
    id: "reference",
    group: "lookUp",
    screen: async (session) => (await import("./reference.ts")).referenceScreen(session),
  },
  {
    id: "houseRules",
    group: "lookUp",
    screen: async (session) => (await import("./house-rules/house-rules.ts")).houseRulesScreen(session),
  },
];
