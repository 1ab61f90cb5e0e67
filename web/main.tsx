import "./jitless.ts";
import "./styles/index.css";
import { render } from "preact";
import { App } from "./screens/App.tsx";
import { start } from "./state/account.ts";

render(<App />, document.body);
void start();
