// The house rules that oxlint has no rule for. docs/architecture.md gives their reasons.
// @ts-nocheck: oxlint ships no types for a plugin's syntax tree.
import path from "node:path";

const SOURCE = path.resolve(import.meta.dirname, "../../src");
const GAMES = ["carrom", "craps"];
/** Each is pure, and is reached through its index.ts. */
const ENGINES = [...GAMES, "tournament"];
const MAY_IMPORT = {
  core: [],
  words: [],
  carrom: [],
  craps: [],
  tournament: ["carrom"],
  protocol: ENGINES,
  lab: ["craps", "protocol"],
  host: [...ENGINES, "protocol"],
  store: ["host"],
  server: ["host", "protocol"],
  terminal: ["host", "craps", "tournament", "lab", "protocol"],
  web: ["host", ...ENGINES, "lab", "protocol"],
  library: [...ENGINES, "lab", "protocol"],
  commands: ["host", ...ENGINES, "lab", "protocol", "store", "server", "terminal"],
  "main.ts": ["commands"],
};
const WITHOUT_PACKAGES = new Set(["core", ...ENGINES]);
const WITHOUT_NODE = new Set([...WITHOUT_PACKAGES, "words", "protocol", "lab", "host", "web"]);
const FOR_ANY_GAME = new Set(["tables", "presence", "storage"]);
const SCREENS = new Set(["web", "terminal"]);
/** The files of the browser app that start a host in the page. */
const RUNS_A_HOST = /^web\/(device\/|shell\/(practice-connection|environment)\.ts)/;
const CHOSEN_BY = {
  "web/shell/server-connection.ts": "web/main.tsx",
  "web/device/connection.ts": "web/site/main.ts",
};
const EXACT_MATH = new Set(["sqrt", "abs", "min", "max", "sign", "floor", "ceil", "round", "PI"]);

/** `from` and `to` are paths under src. Types may cross these lines, since they load nothing. */
function problemWithinHost(from, to) {
  const folder = from.split("/")[1];
  if (folder === "api") {
    const isLight = /^(core\/|words\/|host\/api\/|host\/limits\.ts)/.test(to);
    return isLight ? undefined : `host/api may import only types from ${to}: every page loads it.`;
  }
  const game = /^(?:host\/|protocol\/)?(carrom|craps)\b/.exec(to)?.[1];
  const isForAnyGame = FOR_ANY_GAME.has(folder) && from !== "host/tables/referee.ts";
  if (!game || game === folder || !(isForAnyGame || GAMES.includes(folder))) return undefined;
  return `Ask the referee: host/${folder} knows nothing of ${game}.`;
}

function screenProblem(from, to) {
  if (to in CHOSEN_BY && from !== CHOSEN_BY[to]) {
    return `Only ${CHOSEN_BY[to]} chooses this connection. Import shell/host.ts.`;
  }
  const isInner = to.startsWith("host/") && to !== "host/api/index.ts";
  return isInner && !RUNS_A_HOST.test(from)
    ? "A screen imports only host/api/index.ts."
    : undefined;
}

const underSource = (file) => path.relative(SOURCE, file).replaceAll(path.sep, "/");

function importProblem(file, specifier, isTypeOnly) {
  const from = underSource(file);
  const [layer] = from.split("/");
  if (!specifier.startsWith(".")) {
    const banned = specifier.startsWith("node:") ? WITHOUT_NODE : WITHOUT_PACKAGES;
    return banned.has(layer) ? `${layer} may not import ${specifier}.` : undefined;
  }
  const to = underSource(path.resolve(path.dirname(file), specifier));
  const [other] = to.split("/");
  const isForAll = other === "core" || (other === "words" && layer !== "core");
  if (other !== layer && !isForAll) {
    if (!MAY_IMPORT[layer]?.includes(other)) return `${layer} may not import ${other}.`;
    if (ENGINES.includes(other) && to !== `${other}/index.ts`) {
      return `Reach ${other} through its index.ts.`;
    }
  }
  if (SCREENS.has(layer)) return screenProblem(from, to);
  return layer === "host" && !isTypeOnly ? problemWithinHost(from, to) : undefined;
}

function layers(context) {
  const check = (node) => {
    if (typeof node.source?.value !== "string") return;
    const isTypeOnly = (node.importKind ?? node.exportKind) === "type";
    const message = importProblem(context.filename, node.source.value, isTypeOnly);
    if (message) context.report({ node, message });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

const statementOf = (node) => (node.parent.type.startsWith("Export") ? node.parent : node);

function noModuleState(context) {
  const isEmptyContainer = (value) =>
    (value?.type === "NewExpression" && value.arguments.length === 0) ||
    (value?.type === "NewExpression" && value.callee.name?.endsWith("Array"));
  return {
    VariableDeclaration(node) {
      if (statementOf(node).parent.type !== "Program") return;
      if (node.kind !== "const" || node.declarations.some(({ init }) => isEmptyContainer(init))) {
        context.report({ node, message: "No mutable state at the top of a module." });
      }
    },
  };
}

function portableArithmetic(context) {
  const message = "Engines disagree on this operation's last bit: use + - * / and Math.sqrt.";
  const checkOperator = (node) => {
    if (node.operator.startsWith("**")) context.report({ node, message });
  };
  return {
    BinaryExpression: checkOperator,
    AssignmentExpression: checkOperator,
    MemberExpression(node) {
      if (node.object.name !== "Math" || EXACT_MATH.has(node.property.name)) return;
      context.report({ node, message });
    },
  };
}

function functionComment(context) {
  const check = (node) => {
    const comments = context.sourceCode.getCommentsBefore(statementOf(node));
    const last = comments.at(-1);
    const lines = last ? last.loc.end.line - last.loc.start.line + 1 : 0;
    if (lines >= 1 && lines <= 5) return;
    context.report({ node, message: "A named function needs a comment of 1 to 5 lines." });
  };
  return {
    FunctionDeclaration: check,
    MethodDefinition: check,
    VariableDeclaration(node) {
      if (node.declarations.some(({ init }) => init?.type.endsWith("FunctionExpression"))) {
        check(node);
      }
    },
  };
}

/** These files turn addresses into URLs, or run only where there is a Parlour server. */
const KNOWS_URLS = /^web\/shell\/(address|router|session)\.ts$/;
const PARTS_OF_A_URL = new Set([
  "href",
  "origin",
  "pathname",
  "search",
  "hash",
  "assign",
  "replace",
]);
const TAKES_A_URL = new Set(["fetch", "open", "register", "URL", "Worker", "Request", "Audio"]);

function startsAtRoot(node) {
  if (node?.type === "JSXExpressionContainer") return startsAtRoot(node.expression);
  const text = node?.type === "TemplateLiteral" ? node.quasis[0].value.raw : node?.value;
  return typeof text === "string" && text.startsWith("/");
}

/** The static site is in any folder, with a screen's address in the fragment. */
function portableAddresses(context) {
  if (KNOWS_URLS.test(underSource(context.filename))) return {};
  const nameOf = (node) => node?.property?.name ?? node?.name;
  const report = (node) =>
    context.report({
      node,
      message: "This breaks on the static site. Use <a href>, or shell/router.ts and address.ts.",
    });
  const checkCall = (node) => {
    if (TAKES_A_URL.has(nameOf(node.callee)) && startsAtRoot(node.arguments[0])) report(node);
  };
  return {
    CallExpression: checkCall,
    NewExpression: checkCall,
    MemberExpression(node) {
      const [object, name] = [nameOf(node.object), node.property.name];
      if (object === "location" && PARTS_OF_A_URL.has(name)) report(node);
      if (object === "history" && /^(push|replace)State$/.test(name)) report(node);
    },
    VariableDeclarator(node) {
      if (node.id.type === "ObjectPattern" && nameOf(node.init) === "location") report(node);
    },
    AssignmentExpression(node) {
      if (/^(href|src|location)$/.test(nameOf(node.left)) && startsAtRoot(node.right)) report(node);
    },
    JSXAttribute(node) {
      // The router translates an <a>'s href, and a component hands its own on to one.
      const isLink =
        node.name.name === "href" && !/^(image|use|link|area)$/.test(node.parent.name.name);
      const takesUrl = /^(href|src|srcset|action|poster)$/i.test(node.name.name);
      if (takesUrl && !isLink && startsAtRoot(node.value)) report(node);
    },
  };
}

export default {
  meta: { name: "parlour" },
  rules: {
    layers: { create: layers },
    "no-module-state": { create: noModuleState },
    "portable-arithmetic": { create: portableArithmetic },
    "portable-addresses": { create: portableAddresses },
    "function-comment": { create: functionComment },
  },
};
