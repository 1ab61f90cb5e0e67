import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { holds, int } from "../../../test/support/sim-property.ts";
import { levelOf } from "../../sim/tanks/level.ts";
import { listFiles } from "../folder.ts";
import { createFollow } from "../links.ts";
import { createNearest } from "../spelling.ts";
import { openTiled } from "./map.ts";

const root = mkdtempSync(join(tmpdir(), "salvo tiled "));
afterAll(() => rmSync(root, { recursive: true }));

/** Opens the first of the files, as a maps.yaml beside them would. */
async function opener(files) {
  const dir = mkdtempSync(join(root, "case "));
  for (const [name, body] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), typeof body === "string" ? body : JSON.stringify(body));
  }
  const follow = createFollow(dir, await listFiles(dir, () => {}), [], createNearest());
  const [name] = Object.keys(files);
  return { path: join(dir, name), open: () => openTiled(name, join(dir, "maps.yaml"), follow) };
}

/** The level, or what the designer is told. */
async function read(files) {
  const map = (await opener(files)).open();
  if (typeof map === "string") return map;
  const complaints = [];
  const level = levelOf(map, z.enum(["scout"]), (message) => complaints.push(message));
  return complaints.length > 0 ? complaints.join("\n") : level;
}

// One level of 6 × 3 tiles of 16 px. Its tiles are floor, brick, iron, water and bush, with the global ids 1 to 5.
const GIDS = [1, 1, 2, 3, 1, 5, 1, 1, 4, 2, 0, 5, 3, 3, 3, 3, 2, 2];
const LEVEL = {
  width: 6,
  height: 3,
  tiles: Uint8Array.from(GIDS, (gid) => Math.max(gid - 1, 0)),
  players: [{ x: 20, y: 20 }],
  robots: [{ x: 100, y: 20, kind: "scout" }],
};
const CLASSES = ["brick", "iron", "water", "bush"];

const packed = (gids, compress = (bytes) => bytes) =>
  compress(Buffer.from(Uint32Array.from(gids).buffer)).toString("base64");
const tiles = (key = "type") => CLASSES.map((name, index) => `<tile id="${index + 1}" ${key}="${name}"/>`).join("");
const tsx = (inner = tiles(), attributes = "") =>
  `<tileset name="t" tilewidth="16" tileheight="16" ${attributes}>${inner}</tileset>`;
const layer = (data, attributes = "") => `<layer name="Ground" ${attributes}>${data}</layer>`;
const csv = (gids = GIDS) => `<data encoding="csv">\n${gids.join(",")}\n</data>`;
const SCOUT = '<properties><property name="kind" value="scout"/></properties>';
const PLAYER = '<object id="1" type="player" x="16" y="16"><point/></object>';
const ROBOT = `<object id="2" type="robot" x="80" y="16">${SCOUT}<point/></object>`;
const SIZE = 'width="6" height="3"';

function tmx({
  map = `orientation="orthogonal" ${SIZE}`,
  tileset = tsx(tiles(), 'firstgid="1"'),
  layers = layer(csv()),
  objects = PLAYER + ROBOT,
} = {}) {
  const body = `${tileset}\n${layers}\n<objectgroup>${objects}</objectgroup>`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${map} tilewidth="16" tileheight="16">\n${body}\n</map>\n`;
}

const TILESET = { tilewidth: 16, tileheight: 16, tiles: CLASSES.map((type, index) => ({ id: index + 1, type })) };

function tmj({
  tileset = TILESET,
  cells = { data: GIDS },
  properties = [{ name: "kind", type: "string", value: "scout" }],
  ...rest
} = {}) {
  const objects = [
    { id: 1, type: "player", x: 16, y: 16, width: 0, height: 0, point: true },
    { id: 2, class: "robot", x: 64, y: 0, width: 32, height: 32, properties },
  ];
  const layers = [
    { type: "tilelayer", name: "Ground", ...cells },
    { type: "objectgroup", objects },
  ];
  const size = { width: 6, height: 3, tilewidth: 16, tileheight: 16 };
  return { orientation: "orthogonal", ...size, tilesets: [{ firstgid: 1, ...tileset }], layers, ...rest };
}

const base64 = (compression, compress) =>
  layer(`<data encoding="base64" ${compression}>\n  ${packed(GIDS, compress)}\n </data>`);
const linked = (source) => `<tileset firstgid="1" source="${source}"/>`;
const only = (wanted) => GIDS.map((gid) => (wanted.includes(gid) ? gid : 0));
const SPAWNS = tsx(`<tile id="0" type="player"/><tile id="1" type="robot">${SCOUT}</tile>`, 'firstgid="9"');

describe("one level is the same", () => {
  test.each(
    Object.entries({
      "as CSV": { "a.tmx": tmx() },
      "as base64": { "a.tmx": tmx({ layers: base64("") }) },
      "with zlib": { "a.tmx": tmx({ layers: base64('compression="zlib"', deflateSync) }) },
      "with gzip": { "a.tmx": tmx({ layers: base64('compression="gzip"', gzipSync) }) },
      "as XML tiles": {
        "a.tmx": tmx({
          layers: layer(`<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data>`),
        }),
      },
      "from Windows": {
        "a.tmx": `\ufeff${tmx({ tileset: linked("sets\\t.tsx") }).replaceAll("\n", "\r\n")}`,
        "sets/t.tsx": tsx(),
      },
      "with a tileset in another folder": { "maps/a.tmx": tmx({ tileset: linked("../t.tsj") }), "t.tsj": TILESET },
      "from Tiled 1.9": {
        "a.tmx": tmx({
          tileset: tsx(tiles("class"), 'firstgid="1"'),
          objects: (PLAYER + ROBOT).replaceAll("type", "class"),
        }),
      },
      "with classes in capitals": { "a.tmx": tmx().replace(/brick|player/g, (name) => name.toUpperCase()) },
      "with flipped tiles": {
        "a.tmx": tmx({ layers: layer(csv(GIDS.map((gid, cell) => gid && gid + (cell % 8) * 2 ** 29))) }),
      },
      "in layers and groups, under a layer of decoration": {
        "a.tmx": tmx({
          layers: `${layer(csv(only([2, 3]).map((gid) => gid && 4)))}<imagelayer name="Sky"/>
            <group><group>${layer(csv(only([2, 3, 4])))}</group>${layer(csv(only([5])))}</group>${layer(csv(GIDS.map(() => 1)))}`,
        }),
      },
      "with objects in a group that is moved": {
        "a.tmx": tmx({
          layers: `${layer(csv())}<group offsetx="-16"><objectgroup offsety="8">${PLAYER.replace('x="16" y="16"', 'x="32" y="8"')}</objectgroup></group>`,
          objects: ROBOT,
        }),
      },
      "with rectangles, one turned": {
        "a.tmx": tmx({
          objects: `<object type="player" x="32" y="0" width="32" height="32" rotation="90"/><object type="robot" x="72.4" y="8" width="15.2" height="16">${SCOUT}</object>`,
        }),
      },
      "with tile objects that take their class and kind from their tile": {
        "a.tmx": tmx({
          tileset: tsx(tiles(), 'firstgid="1"') + SPAWNS,
          objects: `<object gid="9" x="8" y="24"/><object gid="${10 + 2 ** 31}" x="64" y="32" width="32" height="32"/><object type="sign" x="1" y="1"/>`,
        }),
      },
      "with a template": {
        "a.tmx": tmx({ objects: `${PLAYER}<object template="scout.tx" x="64" y="0"/>` }),
        "scout.tx": `<template><object type="robot" width="32" height="32">${SCOUT}</object></template>`,
      },
      "as JSON": { "a.tmj": tmj({ type: "map", infinite: false }) },
      "as JSON with zlib and an XML tileset": {
        "a.json": tmj({
          tileset: { source: "t.tsx" },
          cells: { encoding: "base64", compression: "zlib", data: packed(GIDS, deflateSync) },
        }),
        "t.tsx": tsx(),
      },
      "as JSON from Tiled 1.0": {
        "a.json": tmj({
          tileset: { ...TILESET, tiles: Object.fromEntries(TILESET.tiles.map(({ id, type }) => [id, { type }])) },
          properties: { kind: "scout" },
        }),
      },
    }),
  )("%s", async (_, files) => expect(await read(files)).toEqual(LEVEL));
});

test.each(
  [
    [tmx({ map: `orientation="orthogonal" infinite="1" ${SIZE}` }), /It is infinite: in Tiled, .* turn Infinite off/],
    [tmj({ infinite: true, cells: { chunks: [] } }), /It is infinite/],
    [tmx({ map: `orientation="hexagonal" ${SIZE}` }), /"hexagonal": in Tiled, .* set Orientation to Orthogonal/],
    [tmx({ map: 'orientation="orthogonal" width="257" height="3"' }), /257 × 3 tiles; the limit is 256 × 256/],
    [tmx({ layers: base64('compression="zstd"') }), /"Ground" is compressed with "zstd": .* Tile Layer Format/],
    [tmx({ layers: layer(csv(GIDS.slice(1))) }), /"Ground" is damaged, or does not hold the map's 18 tiles/],
    [tmj({ cells: { compression: "zlib", data: packed(new Array(1e6).fill(0), deflateSync) } }), /"Ground" is damaged/],
    [tmx({ tileset: linked("gone.tsx") }), /There is no tileset "gone.tsx".* press Embed Tileset/],
    [tmx({ tileset: linked("../t.tsx") }), /"..\/t.tsx" must lie inside the content folder/],
    [tmx({ tileset: linked("a.tmx") }), /Its tileset "a.tmx" cannot be used. It is not a tileset/],
    [tmx({ tileset: "" }), /tiles of no tileset: in Tiled, choose Map > Add External Tileset/],
    [tmx().slice(0, 300), /It is damaged \(line \d/],
    [`<!DOCTYPE map [<!ENTITY a "b">]>${tmx()}`, /XML entities/],
    [tmx({ layers: "<group>".repeat(100) + "</group>".repeat(100) }), /nested/],
    [tmx({ objects: ROBOT }), /no spawn point for a player: in Tiled, insert a point/],
    [tmx({ objects: PLAYER }), /nobody to fight/],
    [tmx({ objects: PLAYER.repeat(17) }), /17 players; the limit is 16/],
    [
      tmx({ objects: PLAYER.replace('x="16"', 'x="24"') + ROBOT }),
      /player at tile 1, 1 stands in brick: in Tiled, move the object with ID 1/,
    ],
    [tmx({ objects: PLAYER.replace('y="16"', 'y="8"') + ROBOT }), /reaches over the edge of the map/],
    [tmx({ objects: PLAYER + ROBOT.replace('x="80"', 'x="16"') }), /robot at tile 1, 1 overlaps the object with ID 1/],
    [tmx({ objects: PLAYER + ROBOT.replace("scout", "scot") }), /change the property "kind" of the object with ID 2/],
    [
      tmx({ tileset: tsx(tiles(), 'firstgid="1"') + SPAWNS, layers: layer(csv(GIDS.with(7, 9))) }),
      /player is painted as a tile at 1, 1/,
    ],
  ].map(([file, message]) => [message, file]),
)("a designer is told %s", async (message, file) => {
  expect(await read({ "a.tmx": file })).toMatch(message);
});

test.each([tmx(), JSON.stringify(tmj())])(
  "a damaged file gives a map or a message, and never a crash (%#)",
  async (text) => {
    const { path, open } = await opener({ "a.tmx": text });
    const scraps = fc.constantFrom("", "-1", "1e99", "null", '"', "<", "[]", "{}", "NaN", "__proto__", "\0");
    holds(fc.tuple(int(0, text.length), int(0, 12), scraps), ([at, length, scrap]) => {
      writeFileSync(path, text.slice(0, at) + scrap + text.slice(at + length));
      const map = open();
      if (typeof map === "string") expect(map).toMatch(/^"a.tmx" cannot be used\. .+$/);
      else levelOf(map, z.string(), () => {});
    });
  },
);
