import { ElephantModel, FigureModel, LeaderModel, MountModel } from "./actor-models.ts";
import { KitModel, RuleModel } from "./item-model.ts";
import { RulesPageModel } from "./rules-page-model.ts";

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: {
      figure: typeof FigureModel;
      leader: typeof LeaderModel;
      mount: typeof MountModel;
      elephant: typeof ElephantModel;
    };
    JournalEntryPage: { rules: typeof RulesPageModel };
    Item: { weapon: typeof KitModel; gear: typeof KitModel; power: typeof KitModel; rule: typeof RuleModel };
  }
}

export function registerData(): void {
  Object.assign(CONFIG.Actor.dataModels, {
    figure: FigureModel,
    leader: LeaderModel,
    mount: MountModel,
    elephant: ElephantModel,
  });
  Object.assign(CONFIG.JournalEntryPage.dataModels, { rules: RulesPageModel });
  Object.assign(CONFIG.Item.dataModels, {
    weapon: KitModel,
    gear: KitModel,
    power: KitModel,
    rule: RuleModel,
  });
}
