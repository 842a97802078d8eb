import { LONGEST_SIDE } from '../../domain/limits';

interface Picture {
  width: number;
  height: number;
  hasAlpha: boolean;
}

export interface Shape {
  width: number;
  height: number;
  channels: 3 | 4;
}

/** By the largest whole factor that leaves the picture as large as it is stored. sharp does the rest. */
export function shrunkShape({ width, height, hasAlpha }: Picture): Shape & { factor: number } {
  const factor = Math.max(Math.floor(Math.max(width, height) / LONGEST_SIDE), 1);
  return { factor, width: Math.ceil(width / factor), height: Math.ceil(height / factor), channels: hasAlpha ? 4 : 3 };
}

/** Averages each square of RGBA pixels as the rows go by, so that the picture is never in memory at full size. */
export function shrinkRows(picture: Picture, rows: Iterable<Uint8Array>): Uint8Array<ArrayBuffer> {
  const { factor, width, height, channels } = shrunkShape(picture);
  const pixels = new Uint8Array(width * height * channels);
  const sums = new Uint32Array(width * channels);
  let [rowsRead, rowsSummed, written] = [0, 0, 0];

  for (const row of rows) {
    addRow(sums, row, factor, channels);
    rowsRead++;
    rowsSummed++;
    if (rowsSummed < factor && rowsRead < picture.height) continue;
    for (let x = 0, at = 0; x < width; x++) {
      const count = rowsSummed * Math.min(factor, picture.width - x * factor);
      for (let channel = 0; channel < channels; channel++) pixels[written++] = (sums[at++] ?? 0) / count + 0.5;
    }
    sums.fill(0);
    rowsSummed = 0;
  }
  return pixels;
}

function addRow(sums: Uint32Array, row: Uint8Array, factor: number, channels: number): void {
  for (let start = 0, at = 0; start < row.length; start += factor * 4) {
    const end = Math.min(start + factor * 4, row.length);
    for (let channel = 0; channel < channels; channel++, at++) {
      let sum = sums[at] ?? 0;
      for (let from = start + channel; from < end; from += 4) sum += row[from] ?? 0;
      sums[at] = sum;
    }
  }
}
