// Reads sources as JSON, [{name, text}], and writes the features in them that one of the oldest browsers lacks.
import { text as readAll } from "node:stream/consumers";
import { inMarkup } from "./markup.js";
import { inScripts } from "./scripts.js";
import { inStyles } from "./styles.js";
import { lackedBy, needsHttps, OLDEST } from "./support.js";

const sources = JSON.parse(await readAll(process.stdin));
const gaps = new Map();
const judged = new Set();

/** Keeps a feature's first line in each source. Browsers that lack its `parent` have been named already. */
const foundIn = (name) => (feature, line, prefixes, parent) => {
  const use = [name, feature, prefixes, parent].join("|");
  if (gaps.has(name + feature) || judged.has(use)) return;
  judged.add(use);
  const named = parent ? lackedBy(parent, prefixes) : [];
  const lacking = feature.startsWith("syntax") ? Object.keys(OLDEST) : lackedBy(feature, prefixes);
  const browsers = lacking.filter((browser) => !named.includes(browser));
  if (needsHttps(feature)) browsers.push("any on plain HTTP");
  if (browsers.length) gaps.set(name + feature, { name, line, feature, browsers });
};

inScripts(sources.filter(({ name }) => name.endsWith(".js")), foundIn);
for (const { name, text } of sources) {
  if (name.endsWith(".css")) inStyles(text, foundIn(name));
  else if (!name.endsWith(".js")) inMarkup(text, foundIn(name));
}
console.log(JSON.stringify([...gaps.values()]));
