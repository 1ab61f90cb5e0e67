import "./jitless.ts";
import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./screens/App.tsx";
import { startSound } from "./sound/speaker.ts";
import { start } from "./state/account.ts";
import { openReplay } from "./state/replay.ts";
import { language } from "./text/index.ts";

document.documentElement.lang = language;
startSound();
render(<App />, document.body);
// Not behind the link to a replay, where signing in would take over from a tab that is playing.
effect(function (this: { dispose(): void }) {
  if (openReplay.value) return;
  this.dispose();
  void start();
});
