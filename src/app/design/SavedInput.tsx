import type { FocusEvent, InputHTMLAttributes, KeyboardEvent } from 'react';

type Field = HTMLInputElement | HTMLTextAreaElement;

interface Props extends InputHTMLAttributes<Field> {
  value: string;
  multiline?: boolean;
  onSave(value: string): void;
}

/** A text field whose value counts once the user leaves it or, on one line, presses Enter. */
export function SavedInput({ value, multiline, onSave, ...rest }: Props) {
  const Tag = multiline ? 'textarea' : 'input';
  const onBlur = ({ target }: FocusEvent<Field>) => target.value.trim() !== value && onSave(target.value.trim());
  const onKeyDown = ({ key, nativeEvent, currentTarget }: KeyboardEvent<Field>) => {
    if (key === 'Enter' && !multiline && !nativeEvent.isComposing) currentTarget.blur();
  };
  return <Tag key={value} className="input" defaultValue={value} onBlur={onBlur} onKeyDown={onKeyDown} {...rest} />;
}
