import type { Hand } from "../hand/hand.ts";
import type { Host } from "../host.ts";
import { Live } from "../html/live.ts";
import { render } from "../html/templates.ts";
import { houseRulesScreen } from "../screens/house-rules/house-rules.ts";
import { referenceScreen } from "../screens/reference.ts";
import { replayScreen } from "../screens/replay.ts";
import { saveScreen } from "../screens/save.ts";
import { scenariosScreen } from "../screens/scenarios.ts";
import { newTableScreen } from "../screens/set-up/new-table.ts";
import { setUpScreen } from "../screens/set-up/set-up.ts";
import { simulatorScreen } from "../simulator/screen.ts";

const GROUPS = ["play", "prepare", "lookUp"] as const;

export interface MenuItem {
  /** Labelled `menu.<id>`. */
  readonly id: string;
  readonly group: (typeof GROUPS)[number];
  readonly gmOnly: boolean;
  readonly needsBattle: boolean;
  open(hand: Hand): unknown;
}

/** The screens that both hosts offer, in the order of the menu. */
const menuOf = ({ games }: Host): readonly MenuItem[] => [
  {
    id: "scenarios",
    group: "play",
    gmOnly: true,
    needsBattle: false,
    open: (hand) => hand.host.show(scenariosScreen(hand)),
  },
  {
    id: "newTable",
    group: "prepare",
    gmOnly: true,
    needsBattle: false,
    open: (hand) => hand.host.show(newTableScreen(hand)),
  },
  {
    id: "setUp",
    group: "prepare",
    gmOnly: true,
    needsBattle: true,
    open: (hand) => hand.host.show(setUpScreen(hand)),
  },
  {
    id: "armies",
    group: "prepare",
    gmOnly: false,
    needsBattle: false,
    open: async (hand) => hand.host.show((await import("../screens/armies/armies.ts")).armiesScreen(hand)),
  },
  {
    id: "quickBattle",
    group: "play",
    gmOnly: true,
    needsBattle: false,
    open: async (hand) => hand.host.show((await import("../quick-battle/screen.ts")).quickBattleScreen(hand)),
  },
  ...games.all.flatMap(({ menu }) => menu ?? []),
  {
    id: "import",
    group: "prepare",
    gmOnly: true,
    needsBattle: false,
    open: async (hand) => hand.host.show((await import("../screens/import/import.ts")).importScreen(hand)),
  },
  {
    id: "save",
    group: "play",
    gmOnly: false,
    needsBattle: true,
    open: (hand) => hand.host.show(saveScreen(hand)),
  },
  {
    id: "replay",
    group: "play",
    gmOnly: false,
    needsBattle: true,
    open: (hand) => hand.host.seat && hand.host.show(replayScreen(hand, hand.host.seat)),
  },
  {
    id: "simulator",
    group: "prepare",
    gmOnly: true,
    needsBattle: true,
    open: ({ host }) => host.seat && host.show(simulatorScreen(host, host.seat)),
  },
  {
    id: "reference",
    group: "lookUp",
    gmOnly: false,
    needsBattle: false,
    open: (hand) => hand.host.show(referenceScreen(hand)),
  },
  {
    id: "houseRules",
    group: "lookUp",
    gmOnly: false,
    needsBattle: false,
    open: (hand) => hand.host.show(houseRulesScreen(hand)),
  },
];

export function mountMenu(element: HTMLElement, hand: Hand): () => void {
  const { host } = hand;
  const offered = (): MenuItem[] =>
    menuOf(host).filter(({ gmOnly, needsBattle }) => (host.isGm || !gmOnly) && (host.seat ?? !needsBattle));
  const live = new Live(
    element,
    () =>
      render(host.words, "menu", {
        groups: GROUPS.map((group) => ({
          id: group,
          label: host.words.text(`menu.group.${group}`),
          items: offered()
            .filter((item) => item.group === group)
            .map(({ id }) => ({ id, label: host.words.text(`menu.${id}`) })),
        })).filter(({ items }) => items.length > 0),
      }),
    {
      openScreen: ({ screen }) =>
        offered()
          .find(({ id }) => id === screen)
          ?.open(hand),
    },
  );
  live.follow(host);
  // A menu closes when one of its items is picked, or anything else is pressed.
  const listening = new AbortController();
  const close = ({ type, target }: Event): void => {
    const open = element.querySelector("details[open]");
    const isInside = open?.contains(target as Node) ?? false;
    if (type === "click" ? isInside && (target as Element).matches("button") : !isInside)
      open?.removeAttribute("open");
  };
  for (const type of ["click", "pointerdown"])
    element.ownerDocument.addEventListener(type, close, { capture: true, signal: listening.signal });
  return () => {
    listening.abort();
    live.dispose();
  };
}
