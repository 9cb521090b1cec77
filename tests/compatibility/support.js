// What MDN's data says of a feature in the oldest browsers that we support.
import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const OLDEST = { safari: "15.4", safari_ios: "15.4", chrome: "119", chrome_android: "119", firefox: "128" };

/** `feature` is a path in the data, such as "css.types.color.light-dark". */
export const entryOf = (feature) => feature.split(".").reduce((entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined), data);
export const childrenOf = (feature) => Object.keys(entryOf(feature) ?? {}).filter((key) => key !== "__compat");
export const descendantsOf = (feature) => childrenOf(feature).flatMap((key) => [`${feature}.${key}`, ...descendantsOf(`${feature}.${key}`)]);
const nameOf = (feature) => feature.split(".").at(-1);

const below = (features) => features.flatMap((feature) => childrenOf(feature).map((name) => `${feature}.${name}`));
export const HOMES = ["api", "javascript.builtins"];
export const globals = below(HOMES);
export const members = below(globals);

const isBy = (version, oldest) =>
  /\d/.test(version) && version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/** The statements that hold for a browser's oldest version, as it comes. */
export const statementsFor = (feature, browser) =>
  [entryOf(feature).__compat.support[browser] ?? []].flat().filter((statement) =>
    isBy(statement.version_added, OLDEST[browser]) && !isBy(statement.version_removed, OLDEST[browser]) && !statement.flags);

/** The browsers that lack a feature or a part of it. `prefixes` are those with which it is written too. */
export function lackedBy(feature, prefixes = []) {
  if (!entryOf(feature)?.__compat) return [];
  const isWhole = ({ partial_implementation, alternative_name, prefix }) =>
    !partial_implementation && !alternative_name && (!prefix || prefixes.includes(prefix));
  return Object.keys(OLDEST).filter((browser) => !statementsFor(feature, browser).some(isWhole));
}

// Phones reach a computer at home over plain HTTP. The data does not say what that takes away, so it is listed.
const ONLY_ON_HTTPS = /^api\.(Crypto\.(randomUUID|subtle)|Navigator\.(clipboard|share|canShare|serviceWorker|locks|storage|mediaDevices))$/;
export const needsHttps = (feature) => ONLY_ON_HTTPS.test(feature);

/** Where a name could mean several features, it passes if any of them does. */
export const likeliest = (features) => (features.some((feature) => !lackedBy(feature).length) ? [] : features.slice(0, 1));

export function byName(features) {
  const index = new Map();
  for (const feature of features) index.set(nameOf(feature), [...(index.get(nameOf(feature)) ?? []), feature]);
  return (name) => index.get(name) ?? [];
}
