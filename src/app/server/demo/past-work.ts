import type { RateType } from '@/features/hiring/jobs/domain/choices';
import type { Trade } from '@/features/reference/trades/domain/trades';
import type { Cast } from './people';

type Verdict = [rating: number, text: string, reply?: string];

export interface PastHire {
  worker: keyof Cast;
  /** For each day of the job. */
  hours?: number[];
  /** Dollars that were never paid. */
  short?: number;
  isNoShow?: boolean;
  /** The hirer's review of the worker. */
  got?: Verdict;
  /** The worker's review of the hirer. */
  gave?: Verdict;
}

export interface PastJob {
  job: [by: keyof Cast, daysAgo: number, trade: Trade, zip: string, pay: RateType, dollars: number];
  text: [title: string, description: string];
  hires: PastHire[];
  /** People who applied and were not hired. */
  others?: (keyof Cast)[];
}

/** Oldest first. `daysAgo` is the first day of work. */
export const PAST_JOBS: PastJob[] = [
  {
    job: ['contractor', 168, 'roofing', '60638', 'daily', 230],
    text: ['Reroof a two-car garage', 'One layer off, new underlayment and shingles.'],
    hires: [
      {
        worker: 'andre',
        hours: [9, 8],
        got: [5, 'First on the roof and last off it. Clean flashing work.'],
        gave: [5, 'Organized site, and cash in hand at the end.'],
      },
    ],
    others: ['tomas'],
  },
  {
    job: ['homeowner', 150, 'painting', '60618', 'hourly', 26],
    text: ['Paint the living and dining rooms', 'Walls and ceilings, two coats. Some plaster cracks to fill.'],
    hires: [
      {
        worker: 'worker',
        hours: [8, 7.5],
        got: [5, 'Sharp lines, and the plaster cracks are gone. She put every chair back where it was.'],
        gave: [5, 'The rooms were empty and ready, and Dana paid the day I finished.'],
      },
    ],
    others: ['lucia'],
  },
  {
    job: ['contractor', 132, 'drywall', '60609', 'hourly', 27],
    text: ['Finish drywall in an attic', 'Sloped ceilings and two dormers. The board is hung.'],
    hires: [
      {
        worker: 'worker',
        hours: [8, 8, 6],
        got: [5, 'Smooth seams on a hard ceiling. We will call her again.'],
        gave: [
          4,
          'Fair boss who pays on time. The mud came late on the first day.',
          'True. We stock the day before now.',
        ],
      },
    ],
  },
  {
    job: ['priya', 118, 'siding-gutters', '60302', 'fixed', 2400],
    text: ['Replace gutters and downspouts', 'About 120 feet, seamless aluminum.'],
    hires: [
      {
        worker: 'contractor',
        got: [5, 'The crew came when they said, and the bill matched the quote.'],
        gave: [5, 'Clear about what she wanted, and paid right away.'],
      },
    ],
  },
  {
    job: ['contractor', 101, 'siding-gutters', '60652', 'daily', 220],
    text: ['Siding crew for a bungalow', 'Strip aluminum siding, wrap, and hang vinyl.'],
    hires: [
      { worker: 'kim', isNoShow: true },
      { worker: 'andre', hours: [8, 9] },
      {
        worker: 'tomas',
        hours: [8, 9],
        got: [4, 'Learns fast and works hard.'],
        gave: [5, 'Explica bien el trabajo y paga completo.'],
      },
    ],
  },
  {
    job: ['elena', 88, 'tile', '60639', 'hourly', 32],
    text: ['Azulejo para una cocina', 'Salpicadero de 40 pies cuadrados y piso de la despensa.'],
    hires: [
      {
        worker: 'worker',
        hours: [8, 5.5],
        got: [
          4,
          'Muy buenos cortes. Tardó medio día más de lo previsto.',
          'Gracias. Primero hubo que emparejar la pared.',
        ],
        gave: [5, 'Todo el material estaba listo y el pago llegó a tiempo.'],
      },
    ],
  },
  {
    job: ['homeowner', 74, 'fencing-decks', '60618', 'fixed', 1850],
    text: ['Rebuild the back porch steps', 'Six steps, a landing and a railing, in treated lumber.'],
    hires: [
      {
        worker: 'contractor',
        got: [
          4,
          'Solid steps at the quoted price. I had to ask them to pick up the old nails.',
          'Sorry about that. We run a magnet over every yard now.',
        ],
        gave: [5, 'Easy to reach, and quick to decide.'],
      },
    ],
    others: ['andre'],
  },
  {
    job: ['contractor', 60, 'painting', '60632', 'hourly', 28],
    text: ['Paint trim and soffits', 'Scrape, prime and paint after a siding job.'],
    hires: [{ worker: 'worker', hours: [8.5, 8] }],
    others: ['lucia'],
  },
  {
    job: ['carmen', 47, 'plumbing', '60402', 'fixed', 240],
    text: ['Cambiar la llave y el desagüe del fregadero', 'Gotea debajo del mueble. Ya compré la llave.'],
    hires: [
      {
        worker: 'jose',
        got: [5, 'Llegó puntual y dejó todo seco y limpio.'],
        gave: [5, 'Muy amable. Pagó al terminar.'],
      },
    ],
  },
  {
    job: ['walt', 38, 'drywall', '60201', 'hourly', 28],
    text: ['Patch a water-stained ceiling', 'Cut out about 30 square feet, patch and prime.'],
    hires: [
      {
        worker: 'worker',
        hours: [7],
        short: 76,
        got: [5, 'You cannot tell where the leak was.'],
        gave: [2, 'He confirmed my hours, but I am still waiting for part of the pay.'],
      },
    ],
  },
  {
    job: ['contractor', 24, 'roofing', '60629', 'daily', 240],
    text: ['Flat roof on a two-flat', 'Tear off and torch down, with new coping.'],
    hires: [
      { worker: 'andre', hours: [9, 9] },
      { worker: 'tomas', hours: [9, 7] },
    ],
  },
  {
    job: ['homeowner', 6, 'cleaning', '60618', 'hourly', 26],
    text: ['Clean up after a remodel', 'Dust everywhere on the first floor, and the windows.'],
    // The homeowner's own review is left for the visitor to write.
    hires: [{ worker: 'lucia', hours: [6], gave: [5, 'Tenía todo lo necesario y pagó el mismo día.'] }],
  },
];
