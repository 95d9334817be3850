/** C50: the ways from the map to a table, and back with the losses. */
import { explain } from "../../../../rules/commands/refusal.ts";
import { phrase, type Values } from "../../../../rules/phrase.ts";
import { isSeen } from "../../../../view/battle-view.ts";
import type { Hand } from "../../../../view/hand/hand.ts";
import type { Seat } from "../../../../view/host.ts";
import { awaitedBy, battleFor, mapAwaiting, meetingOf } from "../../../../view/linked-battles.ts";
import type { PanelButton, PanelExtension } from "../../../../view/panel/buttons.ts";
import { randomId } from "../../../../view/screens/set-up/fresh-id.ts";
import { houseTables } from "../../../../view/stores/house-rules.ts";
import { colonial, isColonial } from "../../rules/ruleset.ts";
import { battlefield } from "../rules/battlefield.ts";
import { meetingsOn } from "../rules/meeting.ts";
import { bannersAt, type News, newsOf } from "../rules/news.ts";
import { isCampaignMap } from "../rules/ruleset.ts";
import type { Banner, CampaignMap } from "../rules/state.ts";
import { followOwnSquads } from "./follow.ts";

export const campaignPanel: PanelExtension = { buttons, start: followOwnSquads };

function buttons(hand: Hand, seat: Seat): PanelButton[] {
  const { battle } = seat.journal;
  if (isCampaignMap(battle)) return onTheMap(hand, seat, battle);
  const map = mapAwaiting(hand.host, seat);
  if (!map) return [];
  const toMap = { id: "toMap", label: phrase("campaign.button.toMap"), run: () => hand.host.turnTo(map) };
  if (!seat.sender.gm || battle.stage === "setUp") return [toMap];
  if (battle.stage === "over") return [bringBack(hand, map, meetingOf(seat), seat)];
  return [
    toMap,
    { id: "breakOff", label: phrase("campaign.button.breakOff"), run: () => hand.send({ type: "finish" }) },
  ];
}

function onTheMap(hand: Hand, seat: Seat, map: CampaignMap): PanelButton[] {
  const { host } = hand;
  const fights = awaitedBy(seat).flatMap((meeting): PanelButton | [] => {
    const banners = bannersAt(map, meeting).filter((banner) => seat.sender.gm || isSeen(host, seat, banner));
    const about = phrase("campaign.button.fighting", named(banners));
    const table = battleFor(host, seat, meeting);
    if (seat.sender.gm && (!table || table.journal.battle.stage === "over"))
      return { ...bringBack(hand, seat, meeting, table), about };
    if (!table || banners.length === 0) return [];
    return {
      id: `toTable ${meeting}`,
      about,
      label: phrase("campaign.button.toTable"),
      run: () => host.turnTo(table),
    };
  });
  const meetings = seat.sender.gm && map.stage === "playing" && !map.pending ? meetingsOn(map) : [];
  return [...fights, ...meetings.map((meeting) => openTable(hand, seat, map, meeting))];
}

function openTable(hand: Hand, seat: Seat, map: CampaignMap, met: readonly Banner[]): PanelButton {
  const banners = met.map(({ id }) => id);
  return {
    id: `open ${banners.join()}`,
    about: phrase("campaign.button.meeting", named(met)),
    label: phrase("campaign.button.open"),
    main: true,
    async run() {
      const tables = colonial.schemas.tables.parse(houseTables(hand.host, colonial));
      const meeting = randomId("meeting");
      const table = await hand.host.keep({ ...battlefield(map, met, tables), meeting });
      await report(hand, seat, { kind: "opened", table: meeting, banners });
      await hand.host.turnTo(table);
    },
  };
}

/** If the table was deleted, its squads come back as they went. */
function bringBack(hand: Hand, map: Seat, meeting: string, table: Seat | undefined): PanelButton {
  const battle = table?.journal.battle;
  return {
    id: `bringBack ${meeting}`,
    label: phrase(battle ? "campaign.button.bringBack" : "campaign.button.release"),
    main: true,
    async run() {
      if (await report(hand, map, newsOf(meeting, isColonial(battle) ? battle : undefined)))
        await hand.host.turnTo(map);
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
