import { openSource, type SourceSpot } from './sourceStore';

/** `file:line`, which opens the file there. Where there is too little room, the folders give way first. */
export function SourceLink({ file, line, column, span }: SourceSpot) {
  const nameStart = file.lastIndexOf('/') + 1;
  const label = [file, line, column].filter(Boolean).join(':');
  return (
    <button
      type="button"
      className="link source-link"
      title={label}
      aria-label={label}
      onClick={() => openSource({ file, line, column, span })}
    >
      <span className="clipped">{file.slice(0, nameStart)}</span>
      <span className="clipped">{file.slice(nameStart)}</span>
      {label.slice(file.length)}
    </button>
  );
}
