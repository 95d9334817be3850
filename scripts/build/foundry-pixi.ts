import type { Plugin } from "vite";

/** CommonJS, so that any name can be imported from it without a list of PIXI's exports. */
const GLOBAL_PIXI = "\0foundry-pixi.cjs";

/** Points `pixi.js` at Foundry's own copy: its canvas cannot draw the objects of a second one. */
export function foundryPixi(): Plugin {
  return {
    name: "scaramuccia:foundry-pixi",
    enforce: "pre",
    resolveId: {
      filter: { id: /^(pixi\.js$|@pixi\/)/ },
      handler(id) {
        if (id !== "pixi.js") this.error(`Import from "pixi.js": "${id}" would bundle a second PIXI.`);
        return GLOBAL_PIXI;
      },
    },
    load: {
      filter: { id: /foundry-pixi\.cjs$/ },
      handler: () => "module.exports = globalThis.PIXI;",
    },
  };
}
