// The features that a stylesheet uses, each with its line.
import { generate, parse, walk } from "css-tree";
import { byName, childrenOf, descendantsOf, entryOf, likeliest } from "./support.js";

const typesNamed = byName(descendantsOf("css.types"));
const unprefixed = (name) => name.replace(/^-(webkit|moz)-/, "");

// The data files these under a description, and not under the word that is written.
const unitFeature = (unit) =>
  /^cq/.test(unit) ? "css.types.length.container_query_length_units" : `css.types.length.${unit}`;
const SPELLINGS = [
  [/^text-decoration:(?!none$|underline$|overline$|line-through$|inherit$)/, "css.properties.text-decoration.includes_color-and-style"],
  [/^display:\S+ \S/, "css.properties.display.multi-keyword_values"],
  [/\(from /, "css.types.color.rgb.relative_syntax"],
  [/gradient\([^,(]*\bin /, "css.types.gradient.linear-gradient.interpolation_color_space"],
];

function ofDeclaration(node, siblings, use) {
  const text = generate(node);
  for (const [pattern, feature] of SPELLINGS) if (pattern.test(text)) use(feature);
  if (node.property.startsWith("-")) return;
  const property = `css.properties.${node.property}`;
  const twins = siblings.filter((each) => each.property?.startsWith("-") && unprefixed(each.property) === node.property);
  const prefixes = twins.map((twin) => twin.property.replace(node.property, ""));
  use(property, prefixes);
  for (const part of twins.length ? [] : node.value.children ?? []) {
    if (["Identifier", "Function"].includes(part.type)) use(`${property}.${part.name}`, [], property);
  }
}

export function inStyles(text, found) {
  const refuse = (error) => found(`syntax: ${error.message}`, error.line);
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError: refuse }), function (node) {
    const use = (feature, ...rest) => found(feature, node.loc?.start.line, ...rest);
    const { type, name } = node;
    if (this.rule && this.rule !== node && ["Rule", "Atrule"].includes(type)) use("css.selectors.nesting");
    if (type === "Declaration") {
      const descriptor = `css.at-rules.${this.atrule?.name}.${node.property}`;
      if (!this.rule && entryOf(descriptor)) use(descriptor);
      else ofDeclaration(node, this.block?.children.toArray() ?? [], use);
    } else if (type === "Function") {
      likeliest(typesNamed(name).filter((each) => each.split(".").length <= 4)).forEach((each) => use(each));
    } else if (type === "Dimension") use(unitFeature(node.unit));
    else if (type === "Atrule") use(`css.at-rules.${name}`);
    else if (type === "Feature") use(`css.at-rules.${node.kind}.${name}`);
    else if (type === "FeatureRange") use("css.at-rules.media.range_syntax");
    else if (/^Pseudo/.test(type) && !name.startsWith("-")) use(`css.selectors.${name}`);
    else if (type === "Nth" && node.selector) use("css.selectors.nth-child.of_syntax");
  });
}

export const inSelector = (selector, use) =>
  childrenOf("css.selectors").filter((name) => new RegExp(`:${name}(?![\\w-])`).test(selector)).forEach((name) => use(`css.selectors.${name}`));
