/** C50: the panel's buttons that lead from the map to a table, and back with the losses. */
import type { VNode } from "preact";
import { explain } from "../../../../rules/commands/refusal.ts";
import { type Phrase, phrase, type Values } from "../../../../rules/phrase.ts";
import { isSeen } from "../../../../view/battle-view.ts";
import type { Session } from "../../../../view/session/session.ts";
import type { Seat } from "../../../../view/host.ts";
import { awaitedBy, battleFor, mapAwaiting, meetingOf } from "../../../../view/linked-battles.ts";
import { randomId } from "../../../../view/ids.ts";
import { withFreeName } from "../../../../view/stores/kept-battles.ts";
import { squadTablesOf } from "../../../../view/stores/rules-for-troops.ts";
import type { PanelExtension } from "../../../../view/game.ts";
import { namesOf } from "../../../../view/language/words.ts";
import { PanelOffer } from "../../../../view/parts/panel-offer.tsx";
import { useBattle } from "../../../../view/session/use-battle.ts";
import { colonial, isColonial } from "../../rules/ruleset.ts";
import { battlefield } from "../rules/battlefield.ts";
import { meetingsOn } from "../rules/meeting.ts";
import { bannersAt, type News, newsOf } from "../rules/news.ts";
import { campaign, isCampaignMap } from "../rules/ruleset.ts";
import type { Banner, CampaignMap } from "../rules/state.ts";
import { followOwnSquads } from "./follow.ts";

export const campaignPanel: PanelExtension = { Part: CampaignOffers, start: followOwnSquads };

interface PanelButton {
  readonly id: string;
  readonly label: Phrase;
  readonly about?: Phrase;
  readonly main?: boolean;
  run(): unknown;
}

function CampaignOffers(): VNode {
  const { session, seat, words } = useBattle();
  const say = (said: Phrase): string => words.say(said, namesOf(seat.journal.battle));
  return (
    <>
      {buttons(session, seat).map((button) => (
        <PanelOffer
          key={button.id}
          name="campaign"
          value={button.id}
          main={button.main}
          label={say(button.label)}
          about={button.about && say(button.about)}
          onClick={() => session.attempt(() => button.run())}
        />
      ))}
    </>
  );
}

function buttons(session: Session, seat: Seat): PanelButton[] {
  const { battle } = seat.journal;
  if (isCampaignMap(battle)) return onTheMap(session, seat, battle);
  const map = mapAwaiting(session.host, seat);
  if (!map) return [];
  const toMap = { id: "toMap", label: phrase("campaign.button.toMap"), run: () => session.host.turnTo(map) };
  if (!seat.sender.gm || battle.stage === "setUp") return [toMap];
  if (battle.stage === "over") return [bringBack(session, map, meetingOf(seat), seat)];
  return [
    toMap,
    {
      id: "breakOff",
      label: phrase("campaign.button.breakOff"),
      run: () => session.sender.send({ type: "finish" }),
    },
  ];
}

function onTheMap(session: Session, seat: Seat, map: CampaignMap): PanelButton[] {
  const { host } = session;
  const fights = awaitedBy(seat).flatMap((meeting): PanelButton | [] => {
    const banners = bannersAt(map, meeting).filter((banner) => seat.sender.gm || isSeen(host, seat, banner));
    const about = phrase("campaign.button.fighting", named(banners));
    const table = battleFor(host, seat, meeting);
    if (seat.sender.gm && (!table || table.journal.battle.stage === "over"))
      return { ...bringBack(session, seat, meeting, table), about };
    if (!table || banners.length === 0) return [];
    return {
      id: `toTable ${meeting}`,
      about,
      label: phrase("campaign.button.toTable"),
      run: () => host.turnTo(table),
    };
  });
  const meetings = seat.sender.gm && map.stage === "playing" && !map.pending ? meetingsOn(map) : [];
  return [...fights, ...meetings.map((meeting) => openTable(session, seat, map, meeting))];
}

function openTable(session: Session, seat: Seat, map: CampaignMap, met: readonly Banner[]): PanelButton {
  const banners = met.map(({ id }) => id);
  return {
    id: `open ${banners.join()}`,
    about: phrase("campaign.button.meeting", named(met)),
    label: phrase("campaign.button.open"),
    main: true,
    async run() {
      const tables = colonial.schemas.tables.parse(squadTablesOf(session.host, campaign, map));
      const meeting = randomId("meeting");
      const table = await session.host.keep(
        withFreeName(session.host, { ...battlefield(map, met, tables), meeting }),
      );
      // No map would await the result of a table that it does not know of.
      if (await report(session, seat, { kind: "opened", table: meeting, banners }))
        await session.host.turnTo(table);
      else await session.host.discard(table);
    },
  };
}

/** If the table was deleted, its squads come back as they went. */
function bringBack(session: Session, map: Seat, meeting: string, table: Seat | undefined): PanelButton {
  const battle = table?.journal.battle;
  return {
    id: `bringBack ${meeting}`,
    label: phrase(battle ? "campaign.button.bringBack" : "campaign.button.release"),
    main: true,
    async run() {
      if (await report(session, map, newsOf(meeting, isColonial(battle) ? battle : undefined)))
        await session.host.turnTo(map);
    },
  };
}

async function report(session: Session, map: Seat, news: News): Promise<boolean> {
  const refusal = await map.send({ type: "report", news });
  if (refusal) session.notices.show(explain(refusal));
  return !refusal;
}

function named(banners: readonly Banner[]): Values {
  return { squads: banners.map(({ id }) => ({ figure: id })) };
}
