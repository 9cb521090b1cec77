// The elements, attributes and attribute keywords of HTML and SVG. Django's tags do not disturb it.
import { Parser } from "htmlparser2";
import { inStyles } from "./styles.js";
import { entryOf } from "./support.js";

const firstKnown = (...features) => features.find((feature) => entryOf(feature)?.__compat);

export function inMarkup(source, found) {
  const text = source.replace(/{%.*?%}|{{.*?}}|{#.*?#}/g, " ");
  let [line, counted, open] = [1, 0, null];
  const inPlace = (feature, _, ...rest) => found(feature, line, ...rest);

  function onopentag(tag, attributes) {
    line += text.slice(counted, (counted = parser.startIndex)).split("\n").length - 1;
    const element = firstKnown(`html.elements.${tag}`, `svg.elements.${tag}`);
    if (!(open = element)) return;
    found(element, line);
    for (const [name, value] of Object.entries(attributes)) {
      const attribute = firstKnown(`${element}.${name}_${value}`, `${element}.${name}`, `${element.split(".")[0]}.global_attributes.${name}`);
      if (!attribute) continue;
      found(attribute, line);
      for (const word of value.match(/^[a-z -]+$/) ? value.split(" ") : []) found(`${attribute}.${word}`, line, [], attribute);
      if (name === "style") inStyles(`* { ${value} }`, inPlace);
    }
  }

  const ontext = (content) => open?.endsWith(".style") && inStyles(content, inPlace);
  const parser = new Parser({ onopentag, ontext, onclosetag: () => (open = null) }, { lowerCaseAttributeNames: false });
  parser.end(text);
}
