// The house rules that oxlint has no rule for. docs/architecture.md gives their reasons.
// @ts-nocheck: oxlint ships no types for a plugin's syntax tree.
import path from "node:path";

const SOURCE = path.resolve(import.meta.dirname, "../../src");
const GAMES = ["carrom", "craps"];
const MAY_IMPORT = {
  core: [],
  carrom: [],
  craps: [],
  protocol: GAMES,
  lab: ["craps", "protocol"],
  host: [...GAMES, "protocol"],
  store: ["host"],
  server: ["host", "protocol"],
  terminal: ["host", "craps", "lab", "protocol"],
  web: ["host", ...GAMES, "lab", "protocol"],
  library: [...GAMES, "lab", "protocol"],
  commands: ["host", ...GAMES, "lab", "protocol", "store", "server", "terminal"],
  "main.ts": ["commands"],
};
const WITHOUT_PACKAGES = new Set(["core", ...GAMES]);
const WITHOUT_NODE = new Set([...WITHOUT_PACKAGES, "protocol", "lab", "host", "web"]);
const SCREENS = new Set(["web", "terminal"]);
/** The files of the browser app that start a host in the page. */
const RUNS_A_HOST = new Set(["web/shell/practice-connection.ts", "web/shell/environment.ts"]);
const EXACT_MATH = new Set(["sqrt", "abs", "min", "max", "sign", "floor", "ceil", "round", "PI"]);

function hostImportProblem(room, from, inside) {
  const isScreen = SCREENS.has(room) && !RUNS_A_HOST.has(from);
  const isApi = inside.join("/") === "api/index.ts";
  return isScreen && !isApi ? "A screen imports only host/api/index.ts." : undefined;
}

function apiProblem([folder]) {
  if (folder === "api" || folder === "limits.ts") return undefined;
  return "host/api may import only types from the rest of the host, or every page would load it.";
}

/** Tables, presence and storage serve any game, and reach one only through its referee. */
function refereeProblem(from, imported) {
  const isGeneral = /^host\/(tables|presence|storage)\//.test(from);
  if (!isGeneral || !GAMES.includes(imported) || from === "host/tables/referee.ts")
    return undefined;
  return `Ask the referee: this folder knows nothing of ${imported}.`;
}

function importProblem(file, specifier, isTypeOnly) {
  const from = path.relative(SOURCE, file).replaceAll(path.sep, "/");
  const [room] = from.split("/");
  if (!specifier.startsWith(".")) {
    const banned = specifier.startsWith("node:") ? WITHOUT_NODE : WITHOUT_PACKAGES;
    return banned.has(room) ? `${room} may not import ${specifier}.` : undefined;
  }
  const target = path.resolve(path.dirname(file), specifier);
  const [other, ...inside] = path.relative(SOURCE, target).split(path.sep);
  if (from.startsWith("host/api/") && other === "host" && !isTypeOnly) return apiProblem(inside);
  if (from.startsWith("host/api/") && other !== "core" && !isTypeOnly) {
    return `host/api may import only types from ${other}, or every page would load it.`;
  }
  if (from.startsWith("host/") && !isTypeOnly) {
    const problem = refereeProblem(from, other === "host" ? inside[0] : other);
    if (problem) return problem;
  }
  if (other === room || other === "core") return undefined;
  if (!MAY_IMPORT[room]?.includes(other)) return `${room} may not import ${other}.`;
  if (GAMES.includes(other) && inside.join("/") !== "index.ts") {
    return `Reach ${other} through its index.ts.`;
  }
  return other === "host" ? hostImportProblem(room, from, inside) : undefined;
}

function rooms(context) {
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

export default {
  meta: { name: "parlour" },
  rules: {
    rooms: { create: rooms },
    "no-module-state": { create: noModuleState },
    "portable-arithmetic": { create: portableArithmetic },
    "function-comment": { create: functionComment },
  },
};
