import { Sprite, Texture } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { paintTable, paintTerrain } from "../art/table.ts";
import type { Host } from "../host.ts";
import { opacityOverPicture } from "../stores/preferences.ts";
import { rasterise, replaceTexture } from "./textures.ts";

/** A table's painted ground, in centimetres. Over a picture only the terrain is painted, and it is translucent. */
export class Painting extends Sprite {
  #shown: Pick<Battle, "table" | "picture"> | undefined;

  /** Returns true if it repainted. */
  show({ table, picture }: Battle, host: Host): boolean {
    this.alpha = picture ? opacityOverPicture(host) : 1;
    if (table === this.#shown?.table && picture === this.#shown.picture) return false;
    this.#shown = { table, picture };
    replaceTexture(this, rasterise(picture ? paintTerrain(table) : paintTable(table)));
    this.width = table.width;
    this.height = table.height;
    return true;
  }

  override destroy(): void {
    replaceTexture(this, Texture.EMPTY);
    super.destroy();
  }
}
