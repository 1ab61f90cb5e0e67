// Signs in, plays artillery and reconnects, with nothing but Colyseus's SDK and the routes of docs/protocol.md.
const SERVER = new URLSearchParams(location.search).get("server") ?? "http://127.0.0.1:2567";
const OPTIONS = { protocol: 1 };
const CLOSED_BY_SERVER = 4100;

const client = new Colyseus.Client(SERVER);
const [status, canvas, form, controls, start] = ["[role=status]", "canvas", "form", "fieldset", "#start"].map((name) =>
  document.querySelector(name),
);
let lobby;
let room;
let battle;

async function post(name, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const reply = await (await fetch(`${SERVER}/api/${name}`, { method: "POST", headers, body: "{}" })).json();
  if (reply.code) throw Object.assign(new Error(reply.message), reply);
  return reply;
}

/** A token is kept under its server's address, so that no other server is ever sent it. */
async function signIn() {
  const kept = localStorage.getItem(SERVER);
  const anew = (refusal) => (refusal.code === "signed_out" ? post("guest") : Promise.reject(refusal));
  const { token } = await (kept ? post("resume", kept).catch(anew) : post("guest"));
  localStorage.setItem(SERVER, token);
  client.http.authToken = token;
}

/** Seats belong to accounts, so a first visit, a reload and a drop are all the same: ask where one sits, and join. */
async function enter() {
  lobby = keep(await client.joinOrCreate("lobby", OPTIONS));
  const seats = await lobby.request("whereabouts");
  room = seats.pvp ? keep(await client.joinById(seats.pvp, OPTIONS)) : undefined;
  if (seats.battle) return joinBattle(seats.battle);
  offerBattle("Signed in.");
}

function keep(joined) {
  joined.reconnection.enabled = false;
  joined.onMessage("*", () => {});
  joined.onLeave((code, reason) => {
    if (code !== CLOSED_BY_SERVER || reason === "shutting_down") reconnect();
    else if (joined === lobby) say(`The server closed the connection: ${reason}`);
  });
  return joined;
}

function reconnect() {
  for (const joined of [lobby, room, battle]) {
    joined?.removeAllListeners();
    joined?.connection.close();
  }
  controls.disabled = start.hidden = true;
  say("Reconnecting…");
  setTimeout(() => enter().catch(reconnect), 500 + 1000 * Math.random());
}

function offerBattle(words) {
  say(words);
  controls.disabled = true;
  start.hidden = false;
}

async function startBattle() {
  start.hidden = true;
  for (const old of [battle, room]) {
    old?.removeAllListeners();
    old?.leave();
  }
  room = keep(await client.create("pvp", { ...OPTIONS, mode: "artillery", botLevel: "easy" }));
  await new Promise((resolve) => room.onStateChange.once(resolve));
  await room.request("setSeat", { seat: room.state.seats.findIndex(({ team }) => team === 1), holder: "bot" });
  await room.request("start");
  await joinBattle((await lobby.request("whereabouts")).battle);
}

async function joinBattle(id) {
  battle = keep(await client.joinById(id, OPTIONS));
  const impacts = [];
  let seat;
  let isOver = false;
  const refresh = () => seat !== undefined && battle.state.fighters && !isOver && show(battle.state, seat, impacts);
  battle.onStateChange(refresh);
  battle.onMessage("briefing", (briefing) => {
    seat = briefing.seat;
    battle.send("load", { percent: 100 });
    refresh();
  });
  battle.onMessage("events", (events) => impacts.push(...events.filter(({ type }) => type === "impact")));
  battle.onMessage("report", ({ seats }) => {
    isOver = true;
    offerBattle(`A ${seats[seat].outcome}, for ${seats[seat].reward.exp} exp.`);
  });
}

function show({ phase, active, round, wind, fighters }, seat, impacts) {
  controls.disabled = !(phase === "aim" && active === seat);
  say(`Round ${round}, wind ${wind}. ${controls.disabled ? "Wait." : "Your turn."}`);
  const pen = canvas.getContext("2d");
  pen.reset();
  pen.font = "32px system-ui";
  pen.textAlign = "center";
  for (const { x, y } of impacts) pen.fillText("×", x, y);
  for (const [index, { x, y, health }] of fighters.entries()) {
    pen.fillStyle = index === seat ? "#1659c7" : "#c7321f";
    pen.fillRect(x - 10, y - 30, 20, 30);
    pen.fillText(`${index === seat ? "You" : "Bot"} ${health}`, x, y - 44);
  }
}

function say(words) {
  status.textContent = words;
}

/** A refused request carries `{ code, message }` as its `reason`. */
function explain(error) {
  return error.reason?.message ?? error.message;
}

start.onclick = () => startBattle().catch((error) => offerBattle(explain(error)));
form.onsubmit = (event) => {
  event.preventDefault();
  const shot = { angle: form.angle.valueAsNumber, power: form.power.valueAsNumber };
  battle.request("fire", shot).catch((error) => say(explain(error)));
};
signIn()
  .then(enter)
  .catch((error) => say(`${explain(error)} (Is ${SERVER} running, with ${location.origin} in ALLOWED_ORIGINS?)`));
