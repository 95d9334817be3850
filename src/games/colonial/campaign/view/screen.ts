import { emptyBattle } from "../../../../rules/battle/muster.ts";
import type { Troop } from "../../../../rules/battle/figure.ts";
import { blankMap, GROUNDS } from "../rules/ground.ts";
import { campaign, isCampaignMap } from "../rules/ruleset.ts";
import type { CampaignMap } from "../rules/state.ts";
import { colonial } from "../../rules/ruleset.ts";
import type { Colonial } from "../../rules/state.ts";
import { fieldOf } from "../../../../view/html/form.ts";
import type { Hand } from "../../../../view/hand/hand.ts";
import type { Host, Screen } from "../../../../view/host.ts";
import { houseTables } from "../../../../view/stores/house-rules.ts";
import { Live, partOf, type Reaction } from "../../../../view/html/live.ts";
import { render } from "../../../../view/html/templates.ts";
import { Brush, GROUND_COLOURS } from "./brush.ts";
import { BannerPlacer } from "./recruiting.ts";

/** The GM's tools for a campaign map: its ground, its squads, and a blank map to start from. */
export function campaignScreen(hand: Hand): Screen {
  const { host } = hand;
  return {
    id: "campaign",
    title: host.words.text("menu.campaign"),
    width: 340,
    mount(element) {
      const onMap = (name: string, present: (map: CampaignMap) => object) => (): string =>
        isCampaignMap(hand.battle) ? render(host.words, name, present(hand.battle)) : "";
      // Apart, so that picking a brush does not clear a half-filled form.
      const parts = [
        onMap("campaign/palette", () => presentPalette(hand)),
        onMap("campaign/squad", (map) => presentSquadForm(host, map)),
        () => render(host.words, "campaign/blank", { open: !isCampaignMap(hand.battle) }),
      ].map((html) => new Live(partOf(element), html, reactions(hand)).follow(hand));
      return () => {
        for (const live of parts) live.dispose();
        if (hand.tool instanceof Brush) hand.use(undefined);
      };
    },
  };
}

/** The forms' own limits keep out what makes no sense. */
function reactions(hand: Hand): Record<string, Reaction> {
  const { host } = hand;
  const valueIn = (form: HTMLElement, name: string): string => fieldOf(form, name).value.trim();
  return {
    paint({ id }) {
      const ground = GROUNDS.find((each) => each === id);
      hand.use(ground && hand.tool?.id !== `paint ${ground}` ? new Brush(hand, ground) : undefined);
    },
    async startMap(_, form) {
      const table = blankMap(Number(valueIn(form, "columns")), Number(valueIn(form, "rows")));
      const tables = campaign.schemas.tables.parse(houseTables(host, campaign));
      await host.open({ ...emptyBattle(campaign, table, tables), name: "@menu.campaign" });
      form.closest("details")?.removeAttribute("open");
    },
    addSquad(_, form) {
      const troops = troopsOf(host);
      const men = Array.from({ length: Number(valueIn(form, "count")) }, () => valueIn(form, "troop"));
      const members = [...men, valueIn(form, "leader")]
        .flatMap((id) => troops[id] ?? [])
        .map((troop) => ({ troop, tags: [] }));
      const team = valueIn(form, "team");
      hand.use(
        new BannerPlacer(hand, {
          name: valueIn(form, "name"),
          team: team === "" ? undefined : team,
          members,
        }),
      );
    },
  };
}

function troopsOf(host: Host): Readonly<Record<string, Troop<Colonial>>> {
  return colonial.troops(colonial.schemas.tables.parse(houseTables(host, colonial)));
}

function presentPalette({ host: { words }, tool }: Hand): object {
  return {
    grounds: GROUNDS.map((id) => ({
      id,
      label: words.text(`campaign.ground.${id}`),
      colour: GROUND_COLOURS[id],
      chosen: tool?.id === `paint ${id}`,
    })),
  };
}

function presentSquadForm(host: Host, { sides }: CampaignMap): object {
  const { words } = host;
  const troops = Object.entries(troopsOf(host));
  const ofKind = (wanted: Troop["kind"]): object[] =>
    troops
      .filter(([, { kind }]) => kind === wanted)
      .map(([id, { name }], place) => ({ id, label: words.name(name), chosen: place === 0 }));
  const teams = [...new Set(sides.map(({ team }) => team))].map((id) => ({
    id,
    label: words.text("campaign.squad.alliedTo", {
      sides: sides.filter(({ team }) => team === id).map(({ name }) => name),
    }),
  }));
  return { leaders: ofKind("leader"), troops: ofKind("figure"), teams };
}
