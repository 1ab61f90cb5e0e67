import "../jitless.ts";
import "./admin.css";
import { render, type VNode } from "preact";
import { Toast } from "../ui/Toast.tsx";
import { Log } from "./Log.tsx";
import { Overview } from "./Overview.tsx";
import { Player } from "./Player.tsx";
import { Players } from "./Players.tsx";
import { place } from "./place.ts";
import { Reports } from "./Reports.tsx";
import { Tools } from "./Tools.tsx";

const PAGES = { overview: Overview, players: Players, reports: Reports, tools: Tools, log: Log };

function Admin(): VNode {
  const { page, id } = place.value;
  const shown = Object.hasOwn(PAGES, page) ? (page as keyof typeof PAGES) : "overview";
  const Page = PAGES[shown];
  return (
    <>
      <nav>
        <h1>Salvo admin</h1>
        {Object.keys(PAGES).map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === shown && "page"}>
            {name}
          </a>
        ))}
        <a href="/monitor/" class="away">
          Monitor
        </a>
        <a href="/metrics">Metrics</a>
      </nav>
      <main class="stack">{shown === "players" && id ? <Player key={id} id={id} /> : <Page />}</main>
      <Toast />
    </>
  );
}

render(<Admin />, document.body);
