// Puts a map, tileset or template that Tiled saved as XML into the form in which it saves JSON.
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { LIMITS } from "../limits.ts";
import { Unreadable } from "../mistakes.ts";

interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

/** As the parser gives it: one key for the tag, and one for the attributes. */
type Node = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["group", "group"],
]);

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  parseTagValue: false,
  ignoreDeclaration: true,
  ignorePiTags: true,
  maxNestedTags: LIMITS.depth,
});

export function fromXml(text: string): unknown {
  if (text.includes("<!ENTITY")) throw new Unreadable("It declares XML entities, which Tiled never does: remove them");
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) throw new SyntaxError(`line ${verdict.err.line}: ${verdict.err.msg.slice(0, 100)}`);
  const [root] = elementsOf(parser.parse(text));
  return root && { ...convert(root), type: root.tag };
}

function elementsOf(nodes: Node[]): Element[] {
  return nodes.flatMap(({ ":@": attributes = {}, "#text": _text, ...node }) =>
    Object.entries(node as Record<string, Node[]>).map(([tag, inner]) => ({
      tag,
      attributes: attributes as Element["attributes"],
      children: elementsOf(inner),
      text: inner.map((child) => child["#text"] ?? "").join(""),
    })),
  );
}

/** Any element gets every list that one of them can have; the shapes pick what they need. */
function convert({ attributes, children }: Element): object {
  const all = (name: string): Element[] => children.filter(({ tag }) => tag === name);
  const [[data], [polygon], [polyline]] = [all("data"), all("polygon"), all("polyline")];
  const [tilesets, objects] = [all("tileset").map(convert), all("object").map(convert)];
  return {
    ...attributes,
    ...(data && dataOf(data)),
    properties: all("properties")
      .flatMap((list) => list.children)
      .map((property) => ({ value: property.text, ...property.attributes })),
    layers: children.flatMap((child) =>
      LAYER_TYPES.has(child.tag) ? [{ ...convert(child), type: LAYER_TYPES.get(child.tag) }] : [],
    ),
    tiles: all("tile").map(convert),
    tilesets,
    tileset: tilesets[0],
    objects,
    object: objects[0],
    polygon: polygon && cornersOf(polygon),
    polyline: polyline && cornersOf(polyline),
  };
}

function dataOf({ attributes: { encoding, compression }, children, text }: Element): object {
  if (encoding === "base64") return { compression, data: text };
  const gids = encoding === "csv" ? (text.match(/[^\s,]+/g) ?? []) : children.map((tile) => tile.attributes.gid ?? 0);
  // What is no number becomes one that no tile has, so that the layer is reported by its name.
  return { data: gids.map(Number).map((gid) => (Number.isFinite(gid) ? gid : -1)) };
}

function cornersOf({ attributes: { points = "" } }: Element): object[] {
  return points.split(/\s+/).map((pair) => ({ x: pair.split(",")[0], y: pair.split(",")[1] }));
}
