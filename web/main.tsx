import "./jitless.ts";
import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./screens/App.tsx";
import { start } from "./state/account.ts";
import { openReplay } from "./state/replay.ts";

render(<App />, document.body);
// Not behind the link to a replay, where signing in would take over from a tab that is playing.
effect(function (this: { dispose(): void }) {
  if (openReplay.value) return;
  this.dispose();
  void start();
});
