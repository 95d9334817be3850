import { emptyBattle } from "../../../../rules/battle/muster.ts";
import { appendPart } from "../../../../view/ui/mount.tsx";
import type { Troop } from "../../../../rules/battle/figure.ts";
import { blankMap, GROUNDS } from "../rules/ground.ts";
import { campaign, isCampaignMap } from "../rules/ruleset.ts";
import type { CampaignMap } from "../rules/state.ts";
import { colonial } from "../../rules/ruleset.ts";
import type { Colonial } from "../../rules/state.ts";
import { fieldOf } from "../../../../view/html/form.ts";
import type { Session } from "../../../../view/session/session.ts";
import type { Host, HostWindow } from "../../../../view/host.ts";
import { houseTables } from "../../../../view/stores/house-rules.ts";
import { Live, type Reaction } from "../../../../view/html/live.ts";
import { render } from "../../../../view/html/templates.ts";
import { Brush, GROUND_COLOURS } from "./brush.ts";
import { BannerPlacer } from "./recruiting.ts";

/** The GM's tools for a campaign map: its ground, its squads, and a blank map to start from. */
export function campaignScreen(session: Session): HostWindow {
  const { host } = session;
  return {
    id: "campaign",
    title: host.words.text("menu.campaign"),
    width: 340,
    mount(element) {
      const onMap = (name: string, present: (map: CampaignMap) => object) => (): string =>
        isCampaignMap(session.battle) ? render(host.words, name, present(session.battle)) : "";
      // Apart, so that picking a brush does not clear a half-filled form.
      const parts = [
        onMap("campaign/palette", () => presentPalette(session)),
        onMap("campaign/squad", (map) => presentSquadForm(host, map)),
        () => render(host.words, "campaign/blank", { open: !isCampaignMap(session.battle) }),
      ].map((html) => new Live(appendPart(element), html, reactions(session)).follow(session));
      return () => {
        for (const live of parts) live.dispose();
        if (session.pointer.tool instanceof Brush) session.pointer.useTool(undefined);
      };
    },
  };
}

/** The forms' own limits keep out what makes no sense. */
function reactions(session: Session): Record<string, Reaction> {
  const { host } = session;
  const valueIn = (form: HTMLElement, name: string): string => fieldOf(form, name).value.trim();
  return {
    paint({ id }) {
      const ground = GROUNDS.find((each) => each === id);
      session.pointer.useTool(
        ground && session.pointer.tool?.id !== `paint ${ground}` ? new Brush(session, ground) : undefined,
      );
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
      session.pointer.useTool(
        new BannerPlacer(session, {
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

function presentPalette({ host: { words }, pointer: { tool } }: Session): object {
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
