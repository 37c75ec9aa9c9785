// A call's schema checks what came over a socket, and the site has no socket. With the schemas
// gone, the bundler finds that the host needs no zod, which is a tenth of a first visit's bytes.
// A schema that anything else uses is kept, since this only removes `schema:` and marks code pure.
import { type ESTree, type Plugin, Visitor } from "vite";

const HOST = /\/src\/host\/.*\.ts$/;
/** How a constant that holds a schema, or a list of them, begins. */
const BUILDS_A_SCHEMA = /^[[\s]*(z\s*\.|\w+\.extend\()/;

type Replacement = readonly [span: ESTree.Span, text: string];

function replacementsIn(code: string, program: ESTree.Program): Replacement[] {
  const found: Replacement[] = [];
  for (const statement of program.body) {
    // "zod" stands for shell/zod.ts, which configures it and so is never dropped.
    if (statement.type === "ImportDeclaration" && statement.source.value === "zod") {
      found.push([statement.source, '"zod/v4"']);
    }
    const declared =
      statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (declared?.type !== "VariableDeclaration") continue;
    for (const { init } of declared.declarations) {
      const text = init ? code.slice(init.start, init.end) : "";
      if (init && BUILDS_A_SCHEMA.test(text)) found.push([init, `/*#__PURE__*/(() => ${text})()`]);
    }
  }
  new Visitor({
    CallExpression({ callee, arguments: [call] }) {
      if (code.slice(callee.start, callee.end) !== "defineCall") return;
      for (const property of call?.type === "ObjectExpression" ? call.properties : []) {
        if (code.startsWith("schema:", property.start)) found.push([property, "schema: null"]);
      }
    },
  }).visit(program);
  return found;
}

export const withoutCallSchemas: Plugin = {
  name: "without-call-schemas",
  transform: {
    filter: { id: HOST },
    handler(code) {
      const lastFirst = replacementsIn(code, this.parse(code)).toSorted(
        ([one], [other]) => other.start - one.start,
      );
      return lastFirst.reduce(
        (text, [{ start, end }, replacement]) =>
          text.slice(0, start) + replacement + text.slice(end),
        code,
      );
    },
  },
};
