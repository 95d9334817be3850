/** C50: the ways from the map to a table, and back with the losses. */
import { explain } from "../../rules/battle/refusal.ts";
import { battlefield } from "../../rules/colonial/campaign/battlefield.ts";
import { meetingsOn } from "../../rules/colonial/campaign/meeting.ts";
import { bannersAt, type News, newsOf } from "../../rules/colonial/campaign/news.ts";
import { isCampaignMap } from "../../rules/colonial/campaign/ruleset.ts";
import type { Banner, CampaignMap } from "../../rules/colonial/campaign/state.ts";
import { colonial, isColonial } from "../../rules/colonial/ruleset.ts";
import { phrase, type Values } from "../../rules/phrase.ts";
import type { Hand } from "../hand.ts";
import type { Seat } from "../host.ts";
import { houseTables } from "../house-rules.ts";
import type { Errand } from "../panel/errands.ts";

export function campaignErrands(hand: Hand, seat: Seat): Errand[] {
  const { battle } = seat.journal;
  if (isCampaignMap(battle)) return onTheMap(hand, seat, battle);
  const map = hand.host.seats.find(
    ({ journal }) => isCampaignMap(journal.battle) && bannersAt(journal.battle, seat.id).length > 0,
  );
  if (!map) return [];
  const errands: Errand[] = [
    { id: "toMap", label: phrase("campaign.errand.toMap"), run: () => hand.host.turnTo(map) },
  ];
  if (!seat.sender.gm) return errands;
  if (battle.stage === "over") return [bringBack(hand, map, seat.id)];
  const breakOff = (): Promise<boolean> => hand.send({ type: "finish" });
  if (battle.stage === "playing")
    errands.push({ id: "breakOff", label: phrase("campaign.errand.breakOff"), run: breakOff });
  return errands;
}

function onTheMap(hand: Hand, seat: Seat, map: CampaignMap): Errand[] {
  const { host } = hand;
  const tables = [...new Set(map.figures.flatMap(({ condition }) => condition.table ?? []))];
  const fights = tables.flatMap((id): Errand | [] => {
    const about = phrase("campaign.errand.fighting", named(bannersAt(map, id)));
    const table = host.seats.find((each) => each.id === id);
    if (seat.sender.gm && (!table || table.journal.battle.stage === "over"))
      return { ...bringBack(hand, seat, id), about };
    const label = phrase("campaign.errand.toTable");
    return table ? { id: `toTable ${id}`, about, label, run: () => host.turnTo(table) } : [];
  });
  const meetings = seat.sender.gm && map.stage === "playing" && !map.pending ? meetingsOn(map) : [];
  return [...fights, ...meetings.map((meeting) => openTable(hand, seat, map, meeting))];
}

function openTable(hand: Hand, seat: Seat, map: CampaignMap, meeting: readonly Banner[]): Errand {
  const banners = meeting.map(({ id }) => id);
  return {
    id: `open ${banners.join()}`,
    about: phrase("campaign.errand.meeting", named(meeting)),
    label: phrase("campaign.errand.open"),
    main: true,
    async run() {
      const tables = colonial.schemas.tables.parse(houseTables(hand.host, colonial));
      const table = await hand.host.open(battlefield(map, meeting, tables));
      await report(hand, seat, { kind: "opened", table: table.id, banners });
    },
  };
}

/** If the table was deleted, its squads come back as they went. */
function bringBack(hand: Hand, map: Seat, table: string): Errand {
  const battle = hand.host.seats.find(({ id }) => id === table)?.journal.battle;
  return {
    id: `bringBack ${table}`,
    label: phrase(battle ? "campaign.errand.bringBack" : "campaign.errand.release"),
    main: true,
    async run() {
      if (await report(hand, map, newsOf(table, isColonial(battle) ? battle : undefined)))
        await hand.host.turnTo(map, "together");
    },
  };
}

async function report(hand: Hand, map: Seat, news: News): Promise<boolean> {
  const refusal = await map.send({ type: "report", news });
  if (refusal) hand.tell(explain(refusal));
  return !refusal;
}

function named(banners: readonly Banner[]): Values {
  return { squads: banners.map(({ id }) => ({ figure: id })) };
}
