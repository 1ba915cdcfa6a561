import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { SQLDialect, StandardSQL } from '@codemirror/lang-sql';
import { syntaxHighlighting } from '@codemirror/language';
import { EditorState, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Code } from './sourceAnswers';

export interface EditorOptions {
  label: string;
  /** Without it, the text cannot be changed. */
  onChange?(text: string): void;
}

/** Colours only: what a text means was decided by the real parser. */
const ANY_SQL = SQLDialect.define({ ...StandardSQL.spec, identifierQuotes: '"`', backslashEscapes: true });

function highlighted({ span }: Code) {
  const marks = span && span[0] < span[1] ? [Decoration.mark({ class: 'code-span' }).range(...span)] : [];
  return StateField.define({
    create: () => Decoration.set(marks),
    update: (decorations, { changes }) => decorations.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
}

export function createEditor(parent: HTMLElement, code: Code, { label, onChange }: EditorOptions): EditorView {
  const view = new EditorView({
    parent,
    doc: code.text,
    selection: { anchor: code.span?.[0] ?? 0 },
    extensions: [
      lineNumbers({ formatNumber: (line) => String(line + code.firstLine - 1) }),
      ANY_SQL.language,
      syntaxHighlighting(classHighlighter),
      highlighted(code),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorState.readOnly.of(!onChange),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange?.(state.doc.toString())),
      // Left to itself, the editor would also scroll the panel that holds it.
      EditorView.scrollHandler.of((editor, { head }, { y }) => {
        if (y !== 'center') return false;
        const { top, height } = editor.lineBlockAt(head);
        editor.scrollDOM.scrollTop = top - Math.max(0, editor.scrollDOM.clientHeight - height) / 2;
        const left = (head - editor.state.doc.lineAt(head).from) * editor.defaultCharacterWidth;
        editor.scrollDOM.scrollLeft =
          left < editor.scrollDOM.clientWidth / 5 ? 0 : left - 4 * editor.defaultCharacterWidth;
        return true;
      }),
    ],
  });
  if (code.span) view.dispatch({ effects: EditorView.scrollIntoView(code.span[0], { y: 'center' }) });
  return view;
}
