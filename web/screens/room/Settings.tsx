import type { VNode } from "preact";
import type { PvpLink, RoomSettings } from "../../../src/client/index.ts";
import { mapsOf, viewOf } from "../../modes/index.ts";
import { content } from "../../state/account.ts";
import { live } from "../../state/live.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { translate } from "../../text/translate.ts";
import { Choice } from "../../ui/Choice.tsx";
import { MapPicture } from "../../ui/pictures.tsx";
import { MODE_NAMES } from "./dialogs.tsx";

/** Everyone sees them, and the owner changes them. */
export function Settings({ link, isOwner }: { link: PvpLink; isOwner: boolean }): VNode {
  const { mode, map, format, botLevel } = live(link).state;
  const view = viewOf(mode);
  const maps = view ? mapsOf(view, content.value) : {};
  const formats = Object.entries(maps[map]?.formats ?? {}).map(([id, { name }]) => [id, translate(name)] as const);
  const configure = (settings: RoomSettings): void => void link.request("configure", settings).catch(complain);
  return (
    <div class="settings stack scrolls">
      <div class="setting">
        <b>{text.lobby.mode}</b>
        <Choice
          options={MODE_NAMES}
          value={mode}
          disabled={!isOwner}
          onChoose={(chosen) => configure({ mode: chosen })}
        />
      </div>
      {formats.length > 1 && (
        <div class="setting">
          <b>{text.room.format}</b>
          <Choice
            options={Object.fromEntries(formats)}
            value={format}
            disabled={!isOwner}
            onChoose={(chosen) => configure({ format: chosen })}
          />
        </div>
      )}
      <div class="setting">
        <b>{text.room.botLevel}</b>
        <Choice
          options={text.botLevels}
          value={botLevel}
          disabled={!isOwner}
          onChoose={(level) => configure({ botLevel: level })}
        />
      </div>
      <figure>
        <MapPicture mode={mode} map={map} />
        <figcaption class="facts">
          <b>{maps[map]?.name}</b>
          <span>{view?.preview(content.value, map)?.description}</span>
        </figcaption>
      </figure>
      <ul class="maps" aria-label={text.room.map}>
        {Object.entries(maps).map(([id, { name }]) => (
          <li key={id}>
            <button
              type="button"
              class="card"
              title={name}
              aria-label={name}
              aria-pressed={id === map}
              disabled={!isOwner}
              onClick={() => configure({ map: id })}
            >
              <MapPicture mode={mode} map={id} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
