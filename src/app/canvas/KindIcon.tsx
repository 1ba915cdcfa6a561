import { Boxes, Cog, Eye, File, type LucideIcon, Radio, SquareDashed, Table2, TextSearch } from 'lucide-react';
import type { SceneCard } from './scene';

const ICONS: Record<SceneCard['kind'], LucideIcon> = {
  table: Table2,
  view: Eye,
  temp: SquareDashed,
  file: File,
  topic: Radio,
  result: TextSearch,
  job: Cog,
  group: Boxes,
};

export function KindIcon({ kind }: { kind: SceneCard['kind'] }) {
  const Icon = ICONS[kind];
  return <Icon />;
}
