import type { MenuItem } from "../screen.ts";
import { referenceScreen } from "./reference.tsx";
import { scenariosScreen } from "./scenarios.tsx";

/** The screens that both hosts offer, in the order of the menu. Most are loaded when they are first opened. */
export const SCREENS: readonly MenuItem[] = [
  {
    id: "scenarios",
    group: "play",
    gmOnly: true,
    screen: scenariosScreen,
  },
  {
    id: "battles",
    group: "play",
    gmOnly: true,
    screen: async () => (await import("./kept-battles.tsx")).keptBattlesScreen(),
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
    screen: async () => (await import("./save.tsx")).saveScreen(),
  },
  {
    id: "backup",
    group: "play",
    screen: async () => (await import("./backup.tsx")).backupScreen(),
  },
  {
    id: "replay",
    group: "play",
    needsBattle: true,
    screen: async () => (await import("./replay/replay.tsx")).replayScreen(),
  },
  {
    id: "newTable",
    group: "prepare",
    gmOnly: true,
    screen: async () => (await import("./new-table/new-table.tsx")).newTableScreen(),
  },
  {
    id: "setUp",
    group: "prepare",
    gmOnly: true,
    needsBattle: true,
    screen: async () => (await import("./set-up/set-up.tsx")).setUpScreen(),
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
    screen: async () => (await import("./simulator/simulator.tsx")).simulatorScreen(),
  },
  {
    id: "reference",
    group: "lookUp",
    screen: referenceScreen,
  },
  {
    id: "houseRules",
    group: "lookUp",
    screen: async () => (await import("./house-rules/house-rules.tsx")).houseRulesScreen(),
  },
];
