// The generated part of docs/protocol.md.
import { STATUSES } from "../../src/http/routes.ts";
import { LIMITS, PROTOCOL_VERSION } from "../../src/schema/protocol.ts";
import { CLOSED_BY_SERVER, REFUSALS, type RefusalCode } from "../../src/schema/refusals.ts";
import { eventsIn, statesIn } from "./declarations.ts";
import { Notation } from "./notation.ts";
import { jsonSchemaOf, PARTS, type Part } from "./surface.ts";

export function reference(): string {
  const notation = new Notation();
  const constants = Object.entries({ protocol: PROTOCOL_VERSION, closedByServer: CLOSED_BY_SERVER, ...LIMITS });
  const refusals = Object.entries(REFUSALS).map(([code, words]) => [code, STATUSES[code as RefusalCode] ?? "", words]);
  const blocks = [
    "## Constants",
    table(["Name", "Value"], constants),
    ...PARTS.flatMap((part) => describePart(part, notation)),
    "## Refusals",
    "Over HTTP, the status is 400 unless another is given.",
    table(["Code", "HTTP", "Message"], refusals),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function describePart(part: Part, notation: Notation): string[] {
  const { id, title, options = {}, requests, notices = {}, refusals = {} } = part;
  const joins = Object.entries(options).map(
    ([method, shape]) => `${method} ${notation.write(jsonSchemaOf(shape, "input"), `${id}.${method}.options`)}`,
  );
  const asked = Object.entries(requests).map(([name, { about, payload, reply }]) => {
    const sent = notation.write(jsonSchemaOf(payload, "input"), `${id}.${name}.payload`);
    const answer = jsonSchemaOf(reply, "output");
    const back = answer.type === "null" ? "" : ` → ${notation.write(answer, `${id}.${name}.reply`)}`;
    return `// ${about}\n${name} ${sent}${back}${answer.description ? ` // ${answer.description}` : ""}`;
  });
  const told = Object.entries(notices).map(([name, shape]) => {
    const schema = jsonSchemaOf(shape, "output");
    const about = schema.description ? `// ${schema.description}\n` : "";
    return `${about}${name} ${notation.write(schema, `${id}.${name}.notice`)}`;
  });
  const own = Object.entries(refusals);
  return [
    `## ${title}`,
    ...listing("Options", joins),
    ...listing("Requests", asked),
    ...listing("Notices", told),
    ...listing("State", statesIn(`src/schema/${id}.ts`)),
    ...listing("Events", eventsIn(`src/sim/${id === "battle" ? "combat" : id}/stage.ts`)),
    ...(own.length > 0 ? ["### Refusals", table(["Code", "Message"], own)] : []),
  ];
}

function listing(title: string, entries: string[]): string[] {
  return entries.length > 0 ? [`### ${title}`, `\`\`\`ts\n${entries.join("\n\n")}\n\`\`\``] : [];
}

function table(head: string[], rows: (string | number)[][]): string {
  const body = rows.map(([name, ...rest]) => [`\`${name}\``, ...rest]);
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
