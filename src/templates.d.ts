/// <reference types="handlebars" />

/** A template compiled at build time, for `Handlebars.create().template(specification)`. */
declare module "*.hbs" {
  const specification: TemplateSpecification;
  export default specification;
}
