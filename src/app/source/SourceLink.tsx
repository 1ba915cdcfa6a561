import { openSource, type SourceSpot } from './sourceStore';

/** `file:line`, which opens the file there. */
export function SourceLink({ file, line, column, span }: SourceSpot) {
  const label = [file, line, column].filter(Boolean).join(':');
  return (
    <button
      type="button"
      className="link source-link clipped from-start"
      title={label}
      onClick={() => openSource({ file, line, column, span })}
    >
      <bdi dir="ltr">{label}</bdi>
    </button>
  );
}
