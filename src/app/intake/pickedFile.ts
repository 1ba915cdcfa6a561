/** A file that the user gave, before it is read. */
export interface PickedFile {
  /** The name of the folder that was dropped or chosen. It is empty for a file given by itself. */
  folder: string;
  /** Within that folder. */
  path: string;
  /** Missing where the browser could not open the file. */
  content?: Blob | string;
  /** Gives the content later. Opening thousands of a drop's files at once would stall the page. */
  open?: () => Promise<File>;
}

/** The same once it is read, on its way to the worker. */
export interface ArrivingFile extends Pick<PickedFile, 'folder' | 'path'> {
  content?: ArrayBuffer | string;
}
