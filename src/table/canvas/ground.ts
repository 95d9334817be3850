import { Container, Graphics, Sprite, Texture } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { paintTable, paintTerrain } from "../../view/art/table.ts";
import type { Host } from "../../view/host.ts";
import { rasterise } from "../../view/overlay/textures.ts";

const FRAME = { dark: 0x2b1c10, wood: 0x6a4628 };

/** The table itself: its wooden edge, its picture if it has one, and its painted terrain. */
export class Ground extends Container {
  readonly #frame = this.addChild(new Graphics());
  readonly #picture = this.addChild(new Sprite());
  readonly #painting = this.addChild(new Sprite());
  #shown: Pick<Battle, "table" | "picture"> | undefined;

  constructor(
    private readonly host: Host,
    private readonly loaded: () => void,
  ) {
    super();
  }

  show({ table, picture }: Battle): void {
    const old = this.#shown;
    if (old?.table === table && old.picture === picture) return;
    this.#shown = { table, picture };

    const { width, height } = table;
    const edge = Math.max(width, height) / 100;
    this.#frame.clear();
    this.#frame
      .lineStyle({ width: edge * 1.2, color: FRAME.dark, alignment: 1 })
      .drawRect(0, 0, width, height);
    this.#frame.lineStyle({ width: edge, color: FRAME.wood, alignment: 1 }).drawRect(0, 0, width, height);

    replace(this.#painting, rasterise(picture ? paintTerrain(table) : paintTable(table)));
    if (old?.picture?.source !== picture?.source) void this.loadPicture(picture?.source);
    for (const sprite of [this.#picture, this.#painting]) Object.assign(sprite, { width, height });
  }

  /** A picture that is lost leaves only the terrain, and the game can still be played. */
  private async loadPicture(source: string | undefined): Promise<void> {
    replace(this.#picture, Texture.EMPTY);
    if (source === undefined) return;
    const image = new Image();
    image.src = await this.host.pictureUrl(source);
    const decoded = await image.decode().then(
      () => true,
      () => false,
    );
    if (!decoded || this.#shown?.picture?.source !== source) return;
    replace(this.#picture, Texture.from(image));
    this.loaded();
  }
}

function replace(sprite: Sprite, texture: Texture): void {
  const old = sprite.texture;
  sprite.texture = texture;
  if (old !== Texture.EMPTY) old.destroy(true);
}
