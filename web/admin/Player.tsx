// One player, and all that an admin may do about them.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ADMIN_LIMITS, type Dossier } from "../../src/schema/admin.ts";
import { complain } from "../state/toasts.ts";
import { Act } from "../ui/Act.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Field, Form } from "../ui/Form.tsx";
import { Waiting } from "../ui/notices.tsx";
import { admin, done, useView } from "./asking.ts";
import { Ledger } from "./Ledger.tsx";
import { Standing } from "./Players.tsx";
import { Moment, Panel, Submit } from "./parts.tsx";
import { ReportList } from "./Reports.tsx";

const TERMS = { "An hour": 60, "A day": 1440, "A week": 10_080, "30 days": 43_200, "For good": "" };

const SANCTIONS = {
  ban: { title: "Ban", lift: "unban", state: "Banned", effect: "Ends their connections, and refuses their sign-ins." },
  mute: { title: "Mute", lift: "unmute", state: "Muted", effect: "Keeps them from chat, and from writing letters." },
} as const;

export function Player({ id }: { id: string }): VNode {
  const found = useView(() => admin("findPlayers", { query: id }));
  if (!found) return <Waiting label="Loading…" />;
  const player = found.find((each) => each.id === id);
  if (!player) return <p class="nothing">No player has this id. The account may have been deleted.</p>;
  return (
    <>
      <header class="toolbar">
        <h2>
          <bdi>{player.name}</bdi> <Standing {...player} />
        </h2>
        <p>
          Level {player.level} · {player.exp} exp · {player.gold} gold · since <Moment at={player.createdAt} /> ·{" "}
          <code>{id}</code>
        </p>
      </header>
      <div class="tiles">
        <Sanction kind="ban" player={player} />
        <Sanction kind="mute" player={player} />
        <Account player={player} />
      </div>
      <Panel title="Reports of their chat">
        <ReportList filter={{ accusedId: id }} />
      </Panel>
      <Ledger playerId={id} />
    </>
  );
}

function Sanction({ kind, player }: { kind: keyof typeof SANCTIONS; player: Dossier }): VNode {
  const { title, lift, state, effect } = SANCTIONS[kind];
  const { id: playerId, [kind]: current } = player;
  if (current)
    return (
      <Panel title={title}>
        <p>
          {state}{" "}
          {current.until ? (
            <>
              until <Moment at={current.until} />
            </>
          ) : (
            "for good"
          )}
          : <q>{current.reason}</q>
        </p>
        <Act look="go" run={() => done(admin(lift, { playerId }), `The ${kind} is lifted.`)}>
          Lift the {kind}
        </Act>
      </Panel>
    );
  return (
    <Panel title={title}>
      <Form
        submit={({ reason = "", minutes }) =>
          done(admin(kind, { playerId, reason, minutes: Number(minutes) || undefined }), `${state}.`)
        }
      >
        <small>{effect}</small>
        <Field label="Reason, which they are told" name="reason" required maxLength={ADMIN_LIMITS.reasonLength} />
        <label class="field">
          <span>How long</span>
          <select name="minutes">
            {Object.entries(TERMS).map(([label, minutes]) => (
              <option key={label} value={minutes}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <Submit look="danger">{title}</Submit>
      </Form>
    </Panel>
  );
}

function Account({ player: { id: playerId, kind } }: { player: Dossier }): VNode {
  const [isAsking, setAsking] = useState(false);
  const [password, setPassword] = useState("");
  const reset = (): void =>
    void done(admin("resetPassword", { playerId })).then((reply) => setPassword(reply.password), complain);
  return (
    <Panel title="Account">
      <Form submit={({ name = "" }) => done(admin("rename", { playerId, name }), "Renamed.")}>
        <Field label="New name, with which they then sign in" name="name" required />
        <Submit look="">Rename</Submit>
      </Form>
      <button type="button" class="button" disabled={kind !== "registered"} onClick={() => setAsking(true)}>
        Reset the password
      </button>
      {password && (
        <p role="status">
          The new password, shown only now: <code>{password}</code>
        </p>
      )}
      {isAsking && (
        <Confirm
          title="Reset the password?"
          warning="They are signed out everywhere, and can come back only with the password that you pass on."
          action="Reset"
          onConfirm={reset}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
