// Writes, as JSON, the globals and members that the oldest iPhone has none of, on plain HTTP.
import { entryOf, globals, members, needsHttps, statementsFor } from "./support.js";

const isAbsent = (feature) => entryOf(feature).__compat && !statementsFor(feature, "safari_ios").length;
console.log(JSON.stringify([...globals, ...members].filter((feature) => isAbsent(feature) || needsHttps(feature))));
