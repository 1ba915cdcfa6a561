import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';

export interface TableColumn<Row> {
  title: string;
  width?: number | string;
  /** What the column sorts by, and what it shows unless it has a `cell`. */
  value?(row: Row): string | number;
  cell?(row: Row): ReactNode;
}

interface Props<Row> {
  label: string;
  columns: TableColumn<NoInfer<Row>>[];
  rows: readonly Row[];
  sortable?: boolean;
  rowHeight?: number;
}

const collator = new Intl.Collator(undefined, { numeric: true });

function sortedBy<Row>(rows: readonly Row[], value: (row: Row) => string | number, sign: number): Row[] {
  return rows
    .map((row) => ({ row, key: value(row) }))
    .sort(({ key: a }, { key: b }) => sign * (typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b))))
    .map(({ row }) => row);
}

/** A sortable table of any length that renders only the rows in sight. */
export function DataTable<Row>({ label, columns, rows, sortable = true, rowHeight = 38 }: Props<Row>) {
  const [order, setOrder] = useState<{ title: string; value(row: Row): string | number; sign: number }>();
  const sorted = useMemo(() => (order ? sortedBy(rows, order.value, order.sign) : rows), [rows, order]);
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: sorted.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 12,
  });
  const inSight = virtualizer.getVirtualItems();

  return (
    <div ref={scroller} className="data-table">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, width, value }) => {
              const sign = order?.title === title ? order.sign : 0;
              const direction = sign > 0 ? 'ascending' : 'descending';
              return (
                <th key={title} style={{ width }} aria-sort={sign ? direction : undefined}>
                  {value && sortable ? (
                    <button type="button" className="line" onClick={() => setOrder({ title, value, sign: -sign || 1 })}>
                      {title}
                      {sign > 0 && <ArrowUp />}
                      {sign < 0 && <ArrowDown />}
                    </button>
                  ) : (
                    title
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          <Gap height={inSight[0]?.start ?? 0} />
          {inSight.map(({ key, index }) => (
            <tr key={key} style={{ height: rowHeight }}>
              {columns.map(({ title, value, cell }) => {
                const row = sorted[index] as Row;
                return (
                  <td key={title} className="cell" title={value && String(value(row))}>
                    {(cell ?? value)?.(row)}
                  </td>
                );
              })}
            </tr>
          ))}
          <Gap height={virtualizer.getTotalSize() - (inSight.at(-1)?.end ?? 0)} />
        </tbody>
      </table>
    </div>
  );
}

/** Stands for the rows out of sight. */
function Gap({ height }: { height: number }) {
  return height > 0 && <tr style={{ height }} />;
}
