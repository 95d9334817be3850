import { warn, words } from "../client/language.ts";
import { session } from "../host/session.ts";
import { figureOfToken } from "../documents/figure-of-token.ts";
import { deriveStatuses, isMarker, statusesOf } from "../documents/statuses.ts";

/** An Actor that shows its figure's markers as statuses, without ActiveEffect documents. */
export class FigureActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    deriveStatuses(this);
  }

  /** The token HUD, macros and modules all toggle a status through this method. */
  override async toggleStatusEffect(
    statusId: string,
    options?: Actor.ToggleStatusEffectOptions,
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!isMarker(statusId)) return super.toggleStatusEffect(statusId, options);
    const found = figureOfToken(this.token);
    if (!found) {
      warn(words().text("foundry.markersNeedABattle"));
      return undefined;
    }
    const command = {
      type: "mark",
      figure: found.figure.id,
      marker: statusId,
      on: options?.active ?? undefined,
    } as const;
    await (found.seat === session.host.seat ? session.sender.send(command) : found.seat.send(command));
    return statusesOf(this.token).includes(statusId);
  }
}
