// The features that scripts use. TypeScript says whose member a name is, and esbuild which syntax is too new.
import { transformSync } from "esbuild";
import ts from "typescript";
import { inSelector } from "./styles.js";
import { byName, descendantsOf, entryOf, HOMES, likeliest, members, OLDEST } from "./support.js";

const membersNamed = byName(members);
const isKnown = (feature) => entryOf(feature)?.__compat;
const TARGET = [`safari${OLDEST.safari}`, `ios${OLDEST.safari_ios}`, `chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`];

const PLACES = [...HOMES, "javascript.builtins.Intl"];
const membersOf = (owner, name) => PLACES.map((place) => `${place}.${owner}.${name}`).filter(isKnown);

/** A type's name and those of its bases, as the data spells them. */
function lineage(type, checker) {
  const own = checker.getApparentType(type);
  const name = own.symbol?.name.replace(/^Readonly|Constructor$/, "").replace(/^(IteratorObject|\w+Iterator)$/, "Iterator");
  const parts = own.isUnionOrIntersection() ? own.types : (own.target ?? own).getBaseTypes() ?? [];
  return [name, ...parts.flatMap((part) => lineage(part, checker))];
}

function ofMember(holder, name, checker) {
  const type = checker.getTypeAtLocation(holder);
  const declarations = checker.getPropertyOfType(checker.getApparentType(type), name)?.declarations ?? [];
  if (declarations.length && declarations.every((each) => !each.getSourceFile().isDeclarationFile)) return [];
  const owners = [holder.getText(), ...lineage(type, checker)];
  if (owners.includes("DOMStringMap")) return [];
  if (owners.includes("CSSStyleDeclaration")) return [`css.properties.${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`];
  const exact = [...membersOf(owners[0], `${name}_static`), ...owners.flatMap((owner) => membersOf(owner, name))];
  if (exact.length) return exact.slice(0, 1);
  const global = /^(window|self|globalThis)$/.test(holder.getText()) ? ofGlobal(name) : [];
  // Untyped, a plain word such as `step` is more likely ours than the platform's, unless it is called.
  const isCalled = ts.isCallExpression(holder.parent.parent) && holder.parent.parent.expression === holder.parent;
  const isPlatforms = /[A-Z]/.test(name) || declarations.length || isCalled;
  return global.length || !isPlatforms ? global : likeliest(membersNamed(name));
}

const ofGlobal = (name) => [...HOMES, "api.Window"].map((home) => `${home}.${name}`).filter(isKnown).slice(0, 1);

function ofCall(call) {
  const name = call.expression.name?.text ?? call.expression.text;
  const [first, second] = call.arguments ?? [];
  if (name === "addEventListener" && first?.text) {
    const events = membersNamed(`${first.text}_event`);
    const common = events.filter((each) => /^api\.(Window|Document|(HTML\w*)?Element)\./.test(each));
    return likeliest(common.length ? common : events);
  }
  if (/^(set|toggle)Attribute$/.test(name)) return [`html.global_attributes.${first?.text}`];
  if (name === "FormData" && second) return ["api.FormData.FormData.submitter"];
  const options = (call.arguments ?? []).filter(ts.isObjectLiteralExpression).flatMap((each) => each.properties);
  const details = membersNamed(name).flatMap(descendantsOf);
  return options.flatMap((option) => likeliest(details.filter((each) => each.split(/[._]/).slice(3).includes(option.name?.text))));
}

function featuresOf(node, checker) {
  if (ts.isPropertyAccessExpression(node)) return ofMember(node.expression, node.name.text, checker);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    return ofMember(node.parent, (node.propertyName ?? node.name).getText(), checker);
  }
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return ofCall(node);
  if (!ts.isIdentifier(node) || node.parent.name === node || node.parent.propertyName === node) return [];
  const isOurs = checker.getSymbolAtLocation(node)?.declarations?.some((each) => !each.getSourceFile().isDeclarationFile && !ts.isIdentifier(each));
  return isOurs ? [] : ofGlobal(node.text);
}

/** What esbuild would have to rewrite is too new. */
function newSyntax(text) {
  try {
    const [newest, oldest] = ["esnext", TARGET].map((target) => transformSync(text, { target }).code.split("\n"));
    return newest.find((line) => !oldest.includes(line))?.trim();
  } catch (error) {
    return error.errors[0].text;
  }
}

/** `sources` have a `name` and a `text`. They are read together, so that types follow imports. */
export function inScripts(sources, foundIn) {
  const options = { allowJs: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve, types: [] };
  const texts = new Map(sources.map(({ name, text }) => [`/${name}`, text]));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => texts.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => texts.has(path) || ts.sys.fileExists(path);
  host.directoryExists = () => true;
  const program = ts.createProgram([...texts.keys()], options, host);
  const checker = program.getTypeChecker();
  for (const { name, text } of sources) {
    const [file, found, syntax] = [program.getSourceFile(`/${name}`), foundIn(name), newSyntax(text)];
    if (syntax) found(`syntax: ${syntax}`, 1);
    file.forEachChild(function visit(node) {
      const use = (feature) => found(feature, file.getLineAndCharacterOfPosition(node.getStart()).line + 1);
      featuresOf(node, checker).forEach(use);
      if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) inSelector(node.text, use);
      node.forEachChild(visit);
    });
  }
}
