import type { ComponentProps } from 'react';
import type { PickedFile } from './pickedFile';
import { chosenFiles } from './pickFiles';

interface Props extends ComponentProps<'input'> {
  folder?: boolean;
  onFiles(files: PickedFile[]): void;
}

/** Out of sight. A button opens it with `browse`. */
export function FileInput({ folder, onFiles, ...rest }: Props) {
  return (
    <input
      type="file"
      hidden
      multiple
      {...(folder && { webkitdirectory: '' })}
      onChange={({ target }) => {
        if (target.files?.length) onFiles(chosenFiles(target.files));
        // Choosing the same folder again must count as a change.
        target.value = '';
      }}
      {...rest}
    />
  );
}

export function browse(inputId: string): void {
  document.getElementById(inputId)?.click();
}
