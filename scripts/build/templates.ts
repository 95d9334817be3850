import Handlebars from "handlebars";
import type { Plugin } from "vite";

/** Compiles each imported template ahead of time, so that a host needs only Handlebars' small runtime. */
export function precompiledTemplates(): Plugin {
  return {
    name: "scaramuccia:templates",
    transform: {
      filter: { id: /\.hbs$/ },
      handler(source) {
        // The types declare an object, but without a source map `precompile` returns source text.
        const specification = Handlebars.precompile(source) as string;
        return { code: `export default ${specification};`, map: { mappings: "" }, moduleType: "js" };
      },
    },
  };
}
