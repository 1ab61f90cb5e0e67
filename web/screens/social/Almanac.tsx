import type { VNode } from "preact";
import type { LobbyLink } from "../../../src/client/index.ts";
import { weatherPicture } from "../../art/weather.ts";
import { content } from "../../state/account.ts";
import { useNotice } from "../../state/live.ts";
import { text } from "../../text/index.ts";

const words = text.social.sky;

/** The world's date and weather. */
export function Almanac({ lobby }: { lobby: LobbyLink }): VNode | null {
  const sky = useNotice(lobby, "sky")!;
  const { weathers, calendar } = content.value;
  const [weather, forecast, season] = [weathers[sky.weather], weathers[sky.forecast], calendar.seasons[sky.season]];
  // After a reload of the content, the sky comes a moment before the content that explains it.
  if (!weather || !forecast || !season) return null;
  return (
    <div class="panel almanac" title={words.forecast(forecast.name)}>
      <img src={weatherPicture(weather.look, sky.hour < 6 || sky.hour >= 20)} alt="" />
      <p>
        <b>{weather.name}</b>
        <small>{words.date(sky, season.name)}</small>
      </p>
    </div>
  );
}
