// Packing a frame of a million at every zoom: the jobs, the table's rows and the figure for the target.

export const PACK_ZOOM_JOBS = [
  { scene: 'spread' },
  { scene: 'pile' },
  { scene: 'collapsed' },
  { scene: 'siege', afterTicks: 300 },
  { scene: 'crowd', afterTicks: 100 },
  // A pile that crowding has pushed out fills a distant view many times over, and needs the most sprites.
  { scene: 'pile', knobs: { crowding: true }, afterTicks: 600 },
].map((job) => ({ ...job, enemies: 1_000_000 }));

/** The most times our tick in spread that packing may take. */
export const PACK_ZOOM_LIMIT = 15;

function worstZoomOf({ zooms, spreadTickMs }) {
  const worst = zooms.reduce((a, b) => (b.ms > a.ms ? b : a));
  return { ...worst, ratio: worst.ms / spreadTickMs };
}

/** NaN if the run did not measure any scene. */
export function worstPackRatio({ packZooms = [] }) {
  return packZooms.length > 0 ? Math.max(...packZooms.map((row) => worstZoomOf(row).ratio)) : Number.NaN;
}

/** The header and the rows of the report's table. `figure` writes a number. */
export function packZoomTable({ packZooms }, figure) {
  const header = [
    'Scene',
    'From tick',
    'At zoom 1',
    'Worst zoom',
    'Sprites',
    'Its time',
    'Tick in spread',
    'Ratio',
  ];
  const rows = packZooms.map((row) => {
    const { zoom, sprites, ms, ratio } = worstZoomOf(row);
    const atZoom1 = row.zooms.find((each) => each.zoom === 1).ms;
    return [
      row.knobs.crowding ? `${row.scene}, with crowding` : row.scene,
      ...[row.afterTicks, atZoom1, zoom, sprites, ms, row.spreadTickMs].map(figure),
      `${figure(ratio)}×`,
    ];
  });
  return [header, rows];
}
