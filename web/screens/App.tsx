// Which screen shows follows from the session alone, so a reload lands where the player was.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../../src/client/index.ts";
import { stage, start } from "../state/account.ts";
import { live } from "../state/live.ts";
import { acceptInvitation, invitation, isPreparing } from "../state/rooms.ts";
import { toast } from "../state/toasts.ts";
import { text } from "../text/index.ts";
import { Curtain, Setback, Waiting } from "../ui/notices.tsx";
import { Scenery } from "../ui/Scenery.tsx";
import { BattleScreen } from "./BattleScreen.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { PasswordPrompt } from "./room/dialogs.tsx";
import { Room } from "./room/Room.tsx";
import { Others } from "./social/Others.tsx";
import { Welcome } from "./Welcome.tsx";

export function App(): VNode {
  const now = stage.value;
  return (
    <>
      <Scenery />
      {now.name === "starting" && (
        <Curtain>
          <Waiting label={text.loading} />
        </Curtain>
      )}
      {now.name === "failed" && (
        <Setback title={text.account.offline} sentence={now.sentence} action={text.retry} onAct={start} />
      )}
      {now.name === "signedOut" && <Welcome />}
      {now.name === "playing" && <Playing session={now.session} />}
      <Toast />
    </>
  );
}

function Toast(): VNode {
  const shown = toast.value;
  return (
    <div class="toasts" role="status">
      {shown && <p class={shown.isBad ? "bad" : "good"}>{shown.message}</p>}
    </div>
  );
}

function Playing({ session }: { session: Session }): VNode {
  const { lobby, room, battle } = live(session);
  useEffect(() => acceptInvitation(session), [session, invitation.value]);

  if (lobby.status === "closed") {
    // Only ever by hand: two pages that took over by themselves would do so for ever.
    const isElsewhere = lobby.reason?.code === "signed_in_elsewhere";
    const title = isElsewhere ? text.account.elsewhere : text.account.offline;
    return (
      <Setback
        title={title}
        sentence={lobby.reason?.message}
        action={isElsewhere ? text.account.takeOver : text.retry}
        onAct={start}
      />
    );
  }
  return (
    <>
      <Place session={session} />
      <PasswordPrompt session={session} />
      <Others session={session} />
      {[lobby, room, battle].some((link) => link?.status === "rejoining") && (
        <div class="reconnecting panel">
          <Waiting label={text.reconnecting} />
        </div>
      )}
    </>
  );
}

function Place({ session }: { session: Session }): VNode {
  const { room, battle } = live(session);
  if (battle) return <BattleScreen key={battle.roomId} session={session} link={battle} />;
  if (isPreparing.value)
    return (
      <Curtain>
        <Waiting label={text.lobby.preparing} />
      </Curtain>
    );
  if (!room) return <Lobby session={session} />;
  if (room.status !== "closed") return <Room key={room.roomId} session={session} link={room} />;
  return (
    <Setback
      title={text.room.gone}
      sentence={room.reason?.message}
      action={text.room.toLobby}
      onAct={() => session.leaveRoom()}
    />
  );
}
