// Bounds on the report's figures, which decide the exit code.
import { InvalidArgumentError } from "commander";

/** By the path of a figure, such as `joinMs.p99`. */
type Bounds = Record<string, number>;

export interface Thresholds {
  max: Bounds;
  min: Bounds;
}

export interface Check {
  field: string;
  kind: keyof Thresholds;
  bound: number;
  /** Null if there was nothing to measure, which meets no bound. */
  value: number | null;
  met: boolean;
}

const FIELDS = [
  ...["errors", "battlesFinished", "battlesConceded", "battlesResumed"],
  ...["joinMs", "commandToPatchMs", "battleSeconds"].flatMap((name) => [
    `${name}.median`,
    `${name}.p99`,
    `${name}.max`,
  ]),
  ...["serverCpuPercent", "generatorBusyPercent"].flatMap((name) => [`${name}.mean`, `${name}.max`]),
  ...["bytesPerSecond.overall", "bytesPerSecond.inBattles"],
];

/** Reads one `--max` or `--min`. A misspelt field is refused now, and not after the run. */
export function addThreshold(text: string, earlier: Bounds): Bounds {
  const [, field = "", bound] = /^([\w.]+)=(\d+(?:\.\d+)?)$/.exec(text) ?? [];
  if (FIELDS.includes(field) || /^figures\.\w+$/.test(field)) return { ...earlier, [field]: Number(bound) };
  throw new InvalidArgumentError(`It must be FIELD=NUMBER, with one of: ${FIELDS.join(", ")}, figures.NAME.`);
}

/** Unless it is given another, `errors` has a maximum of 0. */
export function checkThresholds(report: object, { max, min }: Thresholds): Check[] {
  const check = (kind: Check["kind"], [field, bound]: [string, number]): Check => {
    const found = field.split(".").reduce<unknown>((part, name) => Object(part)[name], report);
    const value = typeof found === "number" ? found : null;
    return { field, kind, bound, value, met: value !== null && (kind === "max" ? value <= bound : value >= bound) };
  };
  return [
    ...Object.entries({ errors: 0, ...max }).map((bound) => check("max", bound)),
    ...Object.entries(min).map((bound) => check("min", bound)),
  ];
}
