import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  rowHeight: number;
  children(row: Row): ReactNode;
}

/** A list of any length that renders only the rows in sight. */
export function VirtualList<Row>({ label, rows, rowHeight, children }: Props<Row>) {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 12,
  });
  return (
    <div ref={scroller} className="virtual-list">
      <ul aria-label={label} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <li key={key} style={{ position: 'absolute', top: start, height: rowHeight, width: '100%' }}>
            {children(rows[index] as Row)}
          </li>
        ))}
      </ul>
    </div>
  );
}
