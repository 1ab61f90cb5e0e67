// State and events, read from the source: their comments exist nowhere else.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

function statementsOf(file: string): readonly ts.Statement[] {
  if (!existsSync(file)) return [];
  return ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true).statements;
}

function commentsOf(node: ts.Node): string[] {
  const { text } = node.getSourceFile();
  const ranges = ts.getLeadingCommentRanges(text, node.getFullStart()) ?? [];
  return ranges.map(
    ({ pos, end }) =>
      `// ${text
        .slice(pos, end)
        .replace(/^\/\*\*|^\/\/|\*\/$|\n *\*(?!\/)/g, "")
        .trim()}`,
  );
}

/** The texts that a field of this type may hold, where the type lists them, here or in the file that it comes from. */
function choicesOf(type: string, file: string): string {
  const from = new RegExp(`\\b${type}\\b[^;]*from "(.*)"`).exec(readFileSync(file, "utf8"))?.[1];
  const alias = statementsOf(from ? join(dirname(file), from) : file)
    .filter(ts.isTypeAliasDeclaration)
    .find(({ name }) => name.text === type);
  const choices = alias?.type.getText() ?? type;
  return choices.startsWith('"') ? choices : "string";
}

/** Each `schema({ … })` of the file, with its fields in the order of the wire. */
export function statesIn(file: string): string[] {
  return statementsOf(file)
    .filter(ts.isVariableStatement)
    .flatMap((statement) => {
      const { name, initializer: call } = statement.declarationList.declarations[0]!;
      if (!call || !ts.isCallExpression(call) || call.expression.getText() !== "schema") return [];
      const fields = (call.arguments[0] as ts.ObjectLiteralExpression).properties.flatMap((field) => [
        ...commentsOf(field),
        field
          .getText()
          .replace(/t\.string<(.*)>/, (_, type: string) => choicesOf(type, file))
          .replace(/\bt\.|<.*>|"(?=\w+"\))|"(?=\))/g, "")
          .replace(".view()", ", by team")
          .replaceAll("()", ""),
      ]);
      return [...commentsOf(statement), `${name.getText()} {`, ...fields.map((line) => `  ${line}`), "}"].join("\n");
    });
}

/** The file's types whose names end in `Event`. */
export function eventsIn(file: string): string[] {
  return statementsOf(file)
    .filter(ts.isTypeAliasDeclaration)
    .filter(({ name }) => name.text.endsWith("Event"))
    .map((alias) => alias.getText().replace(/^export /, ""));
}
