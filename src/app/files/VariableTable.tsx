import { Braces } from 'lucide-react';
import type { Placeholder } from '../../model/lineage';
import { Badge } from '../design/Badge';
import { DataTable } from '../design/DataTable';
import { EmptyState } from '../design/EmptyState';
import { SavedInput } from '../design/SavedInput';
import { useWords } from '../language/useWords';
import { useOpenProject } from '../project/projectStore';
import { SourceLink } from '../source/SourceLink';
import { setVariable } from './fileSettings';
import { filesWords } from './words';

/** The variables that have no value, and those that the user gave one. */
export function VariableTable({ placeholders }: { placeholders: Placeholder[] }) {
  const t = useWords(filesWords);
  const { choices, origin } = useOpenProject();
  const values = new Map(Object.entries(choices.settings.variables ?? {}));
  const usedIn = new Map(placeholders.map(({ name, files }) => [name, files]));
  const rows = [...new Set([...usedIn.keys(), ...values.keys()])]
    .sort()
    .map((name) => ({ name, files: usedIn.get(name) ?? [] }));
  if (rows.length === 0) return <EmptyState icon={Braces} title={t('noVariables')} />;

  return (
    <DataTable
      label={t('variables', { count: placeholders.length })}
      rows={rows}
      columns={[
        { title: t('name'), width: '26%', value: ({ name }) => name, cell: ({ name }) => <code>{name}</code> },
        {
          title: t('value'),
          width: '30%',
          cell: ({ name }) => (
            <SavedInput
              key={name}
              aria-label={t('valueOf', { name })}
              placeholder={t('noValue')}
              disabled={origin === 'document'}
              value={values.get(name) ?? ''}
              onSave={(value) => setVariable(name, value)}
            />
          ),
        },
        {
          title: t('usedIn'),
          value: ({ files }) => files.length,
          cell: ({ files: [first, ...others] }) => (
            <span className="line">
              {first && <SourceLink file={first} />}
              {others.length > 0 && <Badge>+{others.length}</Badge>}
            </span>
          ),
        },
      ]}
    />
  );
}
