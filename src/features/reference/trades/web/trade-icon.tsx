import {
  BrickWall,
  Bug,
  DoorOpen,
  Droplets,
  Ellipsis,
  Fan,
  Fence,
  Flame,
  Grid3x3,
  Hammer,
  HardHat,
  House,
  Layers,
  type LucideIcon,
  PaintRoller,
  PanelsTopLeft,
  PencilRuler,
  Pickaxe,
  Rows3,
  Shovel,
  SolarPanel,
  SprayCan,
  Thermometer,
  TreeDeciduous,
  Truck,
  WashingMachine,
  WavesLadder,
  Wrench,
  Zap,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Trade } from '../domain/trades';

export const TRADE_ICONS: Record<Trade, LucideIcon> = {
  'general-labor': HardHat,
  handyman: Wrench,
  plumbing: Droplets,
  electrical: Zap,
  hvac: Fan,
  carpentry: Hammer,
  painting: PaintRoller,
  drywall: PanelsTopLeft,
  roofing: House,
  'siding-gutters': Rows3,
  flooring: Layers,
  tile: Grid3x3,
  'masonry-concrete': BrickWall,
  landscaping: Shovel,
  'tree-care': TreeDeciduous,
  'fencing-decks': Fence,
  'windows-doors': DoorOpen,
  cleaning: SprayCan,
  'moving-hauling': Truck,
  demolition: Pickaxe,
  'appliance-repair': WashingMachine,
  pool: WavesLadder,
  'pest-control': Bug,
  welding: Flame,
  insulation: Thermometer,
  solar: SolarPanel,
  remodeling: PencilRuler,
  other: Ellipsis,
};

export function TradeIcon({ trade }: { trade: Trade }): ReactNode {
  const Icon = TRADE_ICONS[trade];
  return (
    <span className="inline-flex size-11 shrink-0 items-center justify-center rounded-control bg-accent-soft text-accent">
      <Icon className="size-6" />
    </span>
  );
}
