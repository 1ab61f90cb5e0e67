import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Listing, LobbyLink, RoomPage, Session } from "../../../src/client/index.ts";
import { MODES, mapsOf, viewOf } from "../../modes/index.ts";
import { content } from "../../state/account.ts";
import { live } from "../../state/live.ts";
import { join } from "../../state/rooms.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Glyph, GlyphButton } from "../../ui/Glyph.tsx";
import { Empty, Waiting } from "../../ui/notices.tsx";
import { MapPicture, Pet } from "../../ui/pictures.tsx";
import { CreateRoom, MODE_NAMES } from "../room/dialogs.tsx";

const words = text.lobby;

/** Follows one page while it is shown. The server forgets that with the socket, so each rejoin asks again. */
function useRooms(lobby: LobbyLink, mode: string, page: number): RoomPage | undefined {
  const [rooms, setRooms] = useState<RoomPage | undefined>(undefined);
  const isOpen = live(lobby).status === "open";
  useEffect(() => {
    if (!isOpen) return;
    const stop = lobby.on("rooms", setRooms);
    lobby.request("browse", { page, ...(mode && { mode }) }).then(setRooms, complain);
    return () => {
      stop();
      lobby.request("stopBrowsing").catch(() => {});
    };
  }, [lobby, isOpen, mode, page]);
  return rooms;
}

export function RoomList({ session }: { session: Session }): VNode {
  const [{ mode, page }, browse] = useState({ mode: "", page: 0 });
  const [isCreating, setCreating] = useState(false);
  const shown = useRooms(session.lobby, mode, page);
  return (
    <>
      <div class="toolbar">
        <Choice<string>
          options={{ "": words.allModes, ...MODE_NAMES }}
          value={mode}
          onChoose={(chosen) => browse({ mode: chosen, page: 0 })}
        />
        <button type="button" class="button go" onClick={() => setCreating(true)}>
          <Glyph name="plus" />
          {words.create}
        </button>
      </div>
      {!shown && <Waiting label={text.loading} />}
      {shown?.rooms.length === 0 && (
        <Empty title={words.empty} hint={words.emptyHint}>
          <Pet species={Object.values(content.value.pets).at(-1)} />
        </Empty>
      )}
      {shown && shown.rooms.length > 0 && (
        <ul class="rooms scrolls">
          {shown.rooms.map((room) => (
            <li key={room.id}>
              <RoomCard room={room} onJoin={() => join(session, room.id)} />
            </li>
          ))}
        </ul>
      )}
      {shown && shown.pages > 1 && (
        <nav class="pager">
          <GlyphButton
            name="left"
            label={words.previous}
            onClick={() => browse({ mode, page: (shown.page + shown.pages - 1) % shown.pages })}
          />
          {words.page(shown.page + 1, shown.pages)}
          <GlyphButton
            name="right"
            label={words.next}
            onClick={() => browse({ mode, page: (shown.page + 1) % shown.pages })}
          />
        </nav>
      )}
      {isCreating && (
        <CreateRoom session={session} mode={mode || MODES[0]!.mode.id} onClose={() => setCreating(false)} />
      )}
    </>
  );
}

function RoomCard({ room, onJoin }: { room: Listing; onJoin(): void }): VNode {
  const view = viewOf(room.mode);
  const state = room.playing ? (room.joinable ? "dropIn" : "playing") : room.joinable ? "waiting" : "full";
  return (
    <button type="button" class="card listing" disabled={!view || !room.joinable} onClick={onJoin}>
      <MapPicture mode={room.mode} map={room.map} />
      <span class="facts">
        <b>
          {room.hasPassword && <Glyph name="lock" label={words.locked} />}
          <bdi>{room.name}</bdi>
        </b>
        <span>
          {view?.name ?? room.mode} · {(view && mapsOf(view, content.value)[room.map]?.name) ?? room.map}
        </span>
        <span class="chips">
          <span class="chip">
            <Glyph name="person" />
            {words.heads(room.players, room.seats)}
          </span>
          <span class={room.joinable ? "chip good" : "chip anger"}>{words.states[state]}</span>
        </span>
      </span>
    </button>
  );
}
