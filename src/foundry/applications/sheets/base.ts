import api = foundry.applications.api;
import sheets = foundry.applications.sheets;

// The types of the mixin over a document sheet are too deep for the compiler, so each keeps its base's type.
export const ActorSheetBase = api.HandlebarsApplicationMixin(
  sheets.ActorSheetV2,
) as unknown as typeof sheets.ActorSheetV2;

export const ItemSheetBase = api.HandlebarsApplicationMixin(
  sheets.ItemSheetV2,
) as unknown as typeof sheets.ItemSheetV2;
