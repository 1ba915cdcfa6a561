import { create } from 'zustand';
import type { Span } from '../../model/lineage';

/** A place in one of the user's files: a span, or else a line and a column. */
export interface SourceSpot {
  file: string;
  span?: Span;
  line?: number;
  column?: number;
}

interface SourceState {
  spot?: SourceSpot;
}

export const useSource = create<SourceState>(() => ({}));

export function openSource(spot: SourceSpot): void {
  useSource.setState({ spot });
}

export function closeSource(): void {
  useSource.setState({}, true);
}
