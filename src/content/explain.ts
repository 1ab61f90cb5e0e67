// Checks a written value against a shape, and puts zod's issues into a designer's words.
import { z } from "zod";
import { quote, type Report } from "./mistakes.ts";
import { advice, type Nearest } from "./spelling.ts";
import { find, placeOf, type Written } from "./written.ts";

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "keys with values",
  record: "keys with values",
};

/** The keys that would have been right, by an issue's list of wrong ones. A finished issue no longer has its shape. */
const rightKeys = new WeakMap<string[], string[]>();

/** Gives the checked value, or reports why there is none. `name` is the key under which it was written. */
export function parseWritten(
  shape: z.ZodType,
  name: string,
  written: Written,
  report: Report,
  nearest: Nearest,
): z.ZodSafeParseResult<unknown> {
  const result = shape.safeParse(written.value, { error: (issue) => predicateOf(issue, nearest) });
  const issues = (result.error?.issues ?? []).flatMap(likeliest);

  // A wrong key also leaves the right one missing, and upsets rules about the keys beside it.
  const explained = new Set<string>();
  for (const issue of issues) {
    if (issue.code !== "unrecognized_keys") continue;
    const choices = rightKeys.get(issue.keys) ?? [];
    explained.add(issue.path.join("."));
    for (const key of issue.keys) {
      const meant = nearest(key, choices);
      const path = [...issue.path, key];
      explained.add([...issue.path, meant].join("."));
      report(find(written, path)?.key ?? placeOf(written, path), `Unknown key ${quote(key)}${advice(meant, choices)}`);
    }
  }

  for (const { code, path, message } of issues) {
    const isMissing = code !== "custom" && !find(written, path);
    if (code === "unrecognized_keys" || ((isMissing || code === "custom") && explained.has(path.join(".")))) continue;
    const place = placeOf(written, path);
    if (isMissing) report(place, `${subjectOf([name, ...path.slice(0, -1)])} needs ${quote(String(path.at(-1)))}`);
    else report(place, message.startsWith(" ") ? subjectOf([name, ...path]) + message : message);
  }
  return result;
}

/** Of a union's alternatives, the issues of the one that was probably meant: of the right kind, and least wrong. */
function likeliest(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const isOtherKind = ({ code, path }: Issue): boolean => code === "invalid_type" && path.length === 0;
  const [best] = issue.errors.filter((issues) => !issues.some(isOtherKind)).sort((a, b) => a.length - b.length);
  return best?.flatMap((inner) => likeliest({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

function subjectOf(path: Path): string {
  const last = path.at(-1);
  if (typeof last !== "number") return quote(String(last));
  return `Item ${last + 1} of ${subjectOf(path.slice(0, -1)).replace(/^I/, "i")}`;
}

/** The rest of a sentence about the value, from its leading space on. A shape's own message takes precedence. */
function predicateOf(issue: z.core.$ZodRawIssue, nearest: Nearest): string | undefined {
  const { input } = issue;
  if (input === null) return ' has no value. If it starts with "#", put it in quotes';
  switch (issue.code) {
    case "unrecognized_keys":
      rightKeys.set(issue.keys, keysOf(issue.inst));
      return undefined;
    case "invalid_type":
      return ` must be ${KINDS[issue.expected] ?? issue.expected}, not ${show(input)}${remedy(issue.expected, input)}`;
    case "invalid_value":
      return notAmong(input, issue.values, nearest);
    case "invalid_union":
      if (!issue.discriminator || !Array.isArray(issue.options)) return ` cannot be ${show(input)}`;
      return notAmong(Object(input)[issue.discriminator], issue.options, nearest);
    case "too_small":
      return outOfRange(input, issue.exact ? "exactly" : issue.inclusive ? "at least" : "more than", issue.minimum);
    case "too_big":
      return outOfRange(input, issue.exact ? "exactly" : issue.inclusive ? "at most" : "less than", issue.maximum);
    default:
      return undefined;
  }
}

function keysOf(shape: unknown): string[] {
  if (shape instanceof z.ZodObject) return Object.keys(shape.shape);
  return shape instanceof z.ZodRecord && shape.keyType instanceof z.ZodEnum ? shape.keyType.options.map(String) : [];
}

function show(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value !== "object") return String(value);
  return Array.isArray(value) ? "a list" : "keys with values";
}

function remedy(expected: string, input: unknown): string {
  if (expected === "array") return '. Start each item with "- "';
  if (expected === "string" && typeof input !== "object") return ". Put it in quotes";
  const isNumberLike = expected === "number" && typeof input === "string" && /\d/.test(input);
  return isNumberLike ? ". Write it like 1500 or 0.5, without quotes or a unit" : "";
}

function notAmong(input: unknown, choices: readonly unknown[], nearest: Nearest): string {
  const meant = typeof input === "string" ? nearest(input, choices.map(String)) : undefined;
  return ` cannot be ${show(input)}${advice(meant, choices)}`;
}

function outOfRange(input: unknown, relation: string, bound: number | bigint): string {
  if (typeof input !== "string" && !Array.isArray(input)) return ` must be ${relation} ${bound}, not ${show(input)}`;
  const unit = typeof input === "string" ? "character" : "item";
  return ` must have ${relation} ${bound} ${unit}${bound === 1 ? "" : "s"}, not ${input.length}`;
}
