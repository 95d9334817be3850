import * as PIXI from "pixi.js";

const SORTED_BY = ["elevation", "sortLayer", "sort", "zIndex"];

/** Holds the map, tiles and token pictures. A child that lacks one of the sorting fields has it as zero. */
export class PrimaryCanvasGroup extends PIXI.Container {
  static SORT_LAYERS = Object.freeze({ SCENE: 0, TILES: 500, DRAWINGS: 600, TOKENS: 700, WEATHER: 1000 });

  constructor() {
    super();
    this.eventMode = "none";
    this.sortableChildren = true;
  }

  override sortChildren(): void {
    const rank = (child: object, field: string): number => Number(Reflect.get(child, field) ?? 0);
    this.children.sort(
      (a, b) => SORTED_BY.map((field) => rank(a, field) - rank(b, field)).find(Boolean) ?? 0,
    );
    this.sortDirty = false;
  }
}
