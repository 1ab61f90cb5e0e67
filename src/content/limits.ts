const MIB = 1024 * 1024;

/** Each is tested before the work that it bounds. docs/content.md lists them. */
export const LIMITS = {
  /** Files and folders, of any kind. */
  files: 5000,
  yamlBytes: MIB,
  pictureBytes: 16 * MIB,
  pictureWidth: 4096,
  pictureHeight: 2048,
  /** A map, tileset or template from Tiled. */
  tiledBytes: 8 * MIB,
  /** In tiles, each way. */
  tiledSide: 256,
  tiledLayers: 64,
  /** Tilesets and templates that one map uses. */
  tiledLinks: 64,
  /** Lists and mappings inside each other, with aliases written out. */
  depth: 64,
  /** How many values aliases may stand for, in the whole folder. */
  aliasedValues: 200_000,
  idLength: 32,
};

export function mebibytes(bytes: number): string {
  return `${Math.ceil((bytes / MIB) * 10) / 10} MiB`;
}
