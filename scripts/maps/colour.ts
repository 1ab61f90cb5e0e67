/** 0xRRGGBB. Pure black is taken: layers use it to mean air. */
export type Colour = number;

export function channels(colour: Colour): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

export function mix(from: Colour, to: Colour, amount: number): Colour {
  const blend = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount) << shift;
  return blend(16) | blend(8) | blend(0);
}

// Violet shadows and warm lights stay lively where black and white would turn grey.
export const darker = (colour: Colour, amount = 0.2) => mix(colour, 0x2c1a4a, amount);
export const lighter = (colour: Colour, amount = 0.3) => mix(colour, 0xfffbe6, amount);
