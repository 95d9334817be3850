/** C50: the reports that the map receives from its battles. A squad returns only from the battle that it went to, and only once. */
import { z } from "zod";
import { findFigure } from "../../../../rules/battle/forces.ts";
import { secrecyOf } from "../../../../rules/battle/knowledge.ts";
import { impossible, type Refusal } from "../../../../rules/commands/refusal.ts";
import type { ColonialBattle } from "../../rules/state.ts";
import { areEveryone } from "./meeting.ts";
import { fightersIn, survivorsOf, tagsOf } from "./members.ts";
import { type Banner, type CampaignMap, type CampaignPlay, type Member, membersSchema } from "./state.ts";

const id = z.string().min(1).max(64);

const newsSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("opened"), table: id, banners: z.array(id).min(1) }),
  /** A squad that is missing from `survivors` returns unchanged. */
  z.object({
    kind: z.literal("fought"),
    table: id,
    survivors: z.array(z.object({ squad: id, members: membersSchema })),
  }),
]);

export type News = z.infer<typeof newsSchema>;

export function bannersAt({ figures }: CampaignMap, table: string): Banner[] {
  return figures.filter(({ condition }) => condition.table === table);
}

export function newsOf(table: string, battle: ColonialBattle | undefined): News {
  const survivors = battle?.squads.map(({ id: squad }) => ({ squad, members: survivorsOf(battle, squad) }));
  return { kind: "fought", table, survivors: survivors ?? [] };
}

export function applyReport(play: CampaignPlay, report: unknown): Refusal | undefined {
  const news = newsSchema.safeParse(report).data;
  if (!news) return impossible("malformed");
  if (news.kind === "opened") return sendToTable(play, news.table, news.banners);

  const banners = bannersAt(play.battle, news.table);
  if (banners.length === 0) return impossible("alreadyBack");
  for (const banner of banners) {
    const left = news.survivors.find(({ squad }) => squad === banner.id) ?? banner.profile;
    comeBack(play, banner, left.members);
  }
  return undefined;
}

function sendToTable(play: CampaignPlay, table: string, banners: readonly string[]): Refusal | undefined {
  for (const figure of banners) {
    const banner = findFigure(play.battle, figure);
    if (!banner) return impossible("unknownFigure", { id: figure });
    if (banner.condition.table !== null) return impossible("atATable", { figure: { figure } });
    play.setCondition(figure, { table });
  }
  const sides = [...new Set(banners.map((figure) => play.figure(figure).side))];
  play.tell("tableOpened", {
    values: { squads: banners.map((figure) => ({ figure })) },
    rule: "C50",
    ...secrecyOf({ hidden: false, seenBy: areEveryone(play.battle, sides) ? null : sides }),
  });
  return undefined;
}

function comeBack(play: CampaignPlay, banner: Banner, members: readonly Member[]): void {
  const { id: figure, profile } = banner;
  const [went, left] = [fightersIn(profile.members).length, fightersIn(members).length];
  play.setCondition(figure, { table: null });
  if (left > 0) play.setFigure(figure, { profile: { members }, tags: tagsOf(members) });
  else play.setFigure(figure, { profile: { members: [] }, presence: "casualty" });
  play.tell(left > 0 ? "cameBack" : "wipedOut", {
    figure,
    values: { went, left },
    rule: "C50",
    ...secrecyOf(banner),
  });
}
