/** Names a dataset, or one of its columns, in a way that survives a re-import. */
export interface Anchor {
  dataset: string;
  column?: string;
  /** A digest of the SQL that fills a temp or a result, whose id changes when its file moves. */
  content?: string;
}

/** Where `from` names a column and `to` does not, the edge is an influence on every row of `to`. */
export interface EdgeCorrection {
  kind: 'confirm' | 'reject' | 'add';
  from: Anchor;
  to: Anchor;
}

/** `from` is another name for `to`. */
export interface Merge {
  kind: 'merge';
  from: Anchor;
  to: Anchor;
}

export interface Annotation {
  kind: 'note' | 'owner' | 'tag';
  on: Anchor;
  text: string;
  /** Makes a tag follow direct edges downstream. */
  follows?: boolean;
}

/** Of two corrections that disagree, the later one holds. */
export type Correction = EdgeCorrection | Merge | Annotation;
