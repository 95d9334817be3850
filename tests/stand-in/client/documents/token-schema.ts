import { CONST } from "../constants.ts";
import { ArrayField, ObjectField, SchemaField, type Schema } from "../data/compound-fields.ts";
import { AlphaField, AngleField, StringField } from "../data/simple-fields.ts";
import { CONFIG } from "../game.ts";
import { isV14 } from "../session.ts";
import { identity, link, number, oneOf, opaque, text, texture, toggle, whole } from "./fields.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";

/** The fields that a token shares with an actor's prototype token. */
export function appearance(): Schema {
  const size = { positive: true, ...(!isV14 && { step: 0.5 }) };
  const modes = Object.values(CONST.TOKEN_DISPLAY_MODES);
  return {
    displayName: oneOf(modes, 0),
    displayBars: oneOf(modes, 0),
    actorLink: toggle(),
    width: number(1, size),
    height: number(1, size),
    ...(isV14 && { depth: number(1, { min: 0 }) }),
    texture: texture(CONST.DEFAULT_TOKEN, 0.5, "contain"),
    lockRotation: toggle(),
    rotation: new AngleField(),
    alpha: new AlphaField(),
    disposition: oneOf(Object.values(CONST.TOKEN_DISPOSITIONS), -1),
    bar1: opaque(),
    bar2: opaque(),
    light: opaque(),
    sight: opaque({ enabled: false }),
    occludable: opaque(),
    ring: opaque(),
    turnMarker: opaque(),
    detectionModes: isV14 ? opaque() : new ArrayField(new ObjectField()),
    movementAction: new StringField({
      nullable: true,
      initial: null,
      choices: () => CONFIG.Token.movement.actions,
    }),
    flags: new ObjectField(),
  };
}

export function tokenSchema(): Schema {
  return {
    ...appearance(),
    ...identity(),
    name: text(),
    actorId: link("Actor", { idOnly: true }),
    delta: opaque(),
    x: whole(),
    y: whole(),
    elevation: number(0),
    sort: whole(),
    shape: oneOf(Object.values(CONST.TOKEN_SHAPES), 4),
    hidden: toggle(),
    locked: toggle(),
    ...(isV14 && { level: text(DEFAULT_LEVEL) }),
  };
}

export function gridSchema(defaults: { type?: number; distance?: number; units?: string }): SchemaField {
  return new SchemaField({
    type: oneOf(Object.values(CONST.GRID_TYPES), defaults.type ?? 1),
    size: whole(100, { min: CONST.GRID_MIN_SIZE }),
    distance: number(defaults.distance ?? 1, { positive: true }),
    units: text(defaults.units),
    style: text("solidLines"),
    thickness: whole(1),
    color: text("#000000"),
    alpha: new AlphaField({ initial: 0.2 }),
  });
}
