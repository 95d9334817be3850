import { Container, Graphics, Sprite, Texture } from "pixi.js";
import { LIMITS } from "../../formats/limits.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Host } from "../../view/host.ts";
import { Painting } from "../../view/overlay/painting.ts";
import { replaceTexture } from "../../view/overlay/textures.ts";
import { onCanvas } from "../../view/scan/canvas.ts";

const FRAME = { dark: 0x2b1c10, wood: 0x6a4628 };

/** The table itself: its wooden edge, its picture if it has one, and its painted terrain. */
export class Ground extends Container {
  readonly #frame = this.addChild(new Graphics());
  readonly #picture = this.addChild(new Sprite());
  readonly #painting = this.addChild(new Painting());
  #source: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly loaded: () => void,
  ) {
    super();
  }

  show(battle: Battle): void {
    if (!this.#painting.show(battle, this.host)) return;
    const { width, height } = battle.table;
    const edge = Math.max(width, height) / 100;
    this.#frame.clear();
    this.#frame
      .lineStyle({ width: edge * 1.2, color: FRAME.dark, alignment: 1 })
      .drawRect(0, 0, width, height);
    this.#frame.lineStyle({ width: edge, color: FRAME.wood, alignment: 1 }).drawRect(0, 0, width, height);

    if (battle.picture?.source !== this.#source) void this.loadPicture(battle.picture?.source);
    Object.assign(this.#picture, { width, height });
  }

  /** If the picture is missing, only the terrain is drawn. */
  private async loadPicture(source: string | undefined): Promise<void> {
    this.#source = source;
    replaceTexture(this.#picture, Texture.EMPTY);
    if (source === undefined) return;
    const image = new Image();
    image.src = await this.host.pictureUrl(source);
    const decoded = await image.decode().then(
      () => true,
      () => false,
    );
    if (!decoded || this.#source !== source) return;
    replaceTexture(this.#picture, Texture.from(onCanvas(image, LIMITS.pictureSide)));
    this.loaded();
  }
}
