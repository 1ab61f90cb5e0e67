import "./jitless.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/welcome.css";
import "./styles/lobby.css";
import "./styles/room.css";
import "./styles/results.css";
import { render } from "preact";
import { App } from "./screens/App.tsx";
import { start } from "./state/account.ts";

render(<App />, document.body);
void start();
