import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/platform/web/ui/badge';

export function ProBadge(): ReactNode {
  return (
    <Badge tone="accent" icon={Sparkles}>
      Pro
    </Badge>
  );
}
