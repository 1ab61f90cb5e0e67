import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ADMIN_LIMITS, type ProcessFigures, type Sample } from "../../src/schema/admin.ts";
import { Act } from "../ui/Act.tsx";
import { Choice } from "../ui/Choice.tsx";
import { admin, done, useView } from "./asking.ts";
import { Chart } from "./Chart.tsx";
import { Badge, Panel, Table } from "./parts.tsx";

const SPANS = { "5": "5 minutes", "15": "15 minutes", "60": "An hour" };

export function Overview(): VNode {
  const [span, setSpan] = useState<keyof typeof SPANS>("15");
  const [round, setRound] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setRound((last) => last + 1), ADMIN_LIMITS.sampleMs);
    return () => clearInterval(timer);
  }, []);
  const processes = useView(() => admin("figures", { minutes: Number(span) }), span, round);

  const moments = byMoment(processes ?? []);
  const times = moments.map(([at]) => at);
  const each = (name: keyof Sample, join: (values: number[]) => number): number[] =>
    moments.map(([, samples]) => join(samples.map((sample) => sample[name])));
  const sum = (name: keyof Sample): number[] => each(name, (values) => values.reduce((a, b) => a + b));
  const worst = (name: keyof Sample): number[] => each(name, (values) => Math.max(...values));
  const charts = {
    Players: { Online: sum("players") },
    Battles: { Running: sum("battles") },
    "Step time, ms": { Mean: worst("stepMs"), Longest: worst("longestMs") },
    Overflows: { "Passes longer than a tick": sum("overflows") },
    "Bytes a second": { Sent: sum("sent"), Received: sum("received") },
    "Load, %": { "The busiest process": worst("load") },
  };
  return (
    <>
      <div class="toolbar">
        <h2>The whole game</h2>
        <Choice options={SPANS} value={span} onChoose={setSpan} />
      </div>
      <div class="tiles">
        {Object.entries(charts).map(([title, lines]) => (
          <Chart key={title} title={title} times={times} lines={lines} />
        ))}
      </div>
      <Processes processes={processes} />
    </>
  );
}

function byMoment(processes: ProcessFigures[]): [at: number, samples: Sample[]][] {
  const moments = new Map<number, Map<string, Sample>>();
  for (const { id, samples } of processes)
    for (const sample of samples) moments.set(sample.at, (moments.get(sample.at) ?? new Map()).set(id, sample));
  return [...moments].sort(([a], [b]) => a - b).map(([at, samples]) => [at, [...samples.values()]]);
}

function Processes({ processes }: { processes: ProcessFigures[] | undefined }): VNode {
  const latest = (name: keyof Sample) => (process: ProcessFigures) =>
    process.status === "gone" ? "" : Math.round(process.samples.at(-1)?.[name] ?? 0);
  return (
    <Panel title="Processes">
      <Table
        rows={processes}
        empty="None has reported yet."
        columns={{
          Process: ({ id, address }) => address ?? id,
          Status: ({ status }) => <Badge look={status === "ok" ? "good" : "bad"}>{status.replace("_", " ")}</Badge>,
          Players: latest("players"),
          Battles: latest("battles"),
          "Load, %": latest("load"),
          Content: ({ content }) => <code>{content.slice(0, 12)}</code>,
          Action: (process) => <Drain {...process} />,
        }}
      />
      <small>
        A drained process takes no new rooms or battles. Its battles move to the others, or else play to their end.
      </small>
    </Panel>
  );
}

function Drain({ id, status }: ProcessFigures): VNode | null {
  if (status === "gone" || status === "shutting_down") return null;
  const on = status !== "draining";
  return (
    <Act look="small" run={() => done(admin("drain", { process: id, on }))}>
      {on ? "Drain" : "Take battles again"}
    </Act>
  );
}
