import './exporting.css';
import { Download, Image, PenTool } from 'lucide-react';
import { useState } from 'react';
import { MenuItem } from '../design/MenuItem';
import { Popover } from '../design/Popover';
import { Segments } from '../design/Segments';
import { say, useWords } from '../language/useWords';
import { useRoute } from '../navigation/routeStore';
import { ask } from '../project/connection';
import { useOpenProject } from '../project/projectStore';
import { useAnswer } from '../project/useAnswer';
import type { Answer } from '../worker/questions';
import { download } from './download';
import { pngImage, svgImage } from './images';
import { exportWords } from './words';

export function ExportMenu() {
  const t = useWords(exportWords);
  const { name: projectName } = useOpenProject();
  const formats = useAnswer('exportFormats') ?? [];
  return (
    <Popover data-testid="export" icon={Download} face={t('export')}>
      <h2 className="caption">{t('picture')}</h2>
      <MenuItem
        data-testid="export-png"
        icon={Image}
        hint=".png"
        onClick={() => download(`${projectName}.png`, pngImage)}
      >
        {t('png')}
      </MenuItem>
      <MenuItem
        data-testid="export-svg"
        icon={PenTool}
        hint=".svg"
        onClick={() => download(`${projectName}.svg`, svgImage)}
      >
        {t('svg')}
      </MenuItem>
      <hr />
      <LineageExports projectName={projectName} formats={formats} />
    </Popover>
  );
}

function LineageExports({ projectName, formats }: { projectName: string; formats: Answer<'exportFormats'> }) {
  const t = useWords(exportWords);
  const selected = useRoute(({ selection }) => selection?.place?.dataset);
  const [scope, setScope] = useState<'project' | 'table'>('project');
  const table = scope === 'table' ? selected : undefined;

  return (
    <>
      <div className="export-scope">
        {selected === undefined ? (
          <h2 className="caption">{t('project')}</h2>
        ) : (
          <Segments
            label={t('scope')}
            value={scope}
            onChange={setScope}
            options={[
              { value: 'project', label: t('project') },
              { value: 'table', label: <span className="clipped">{t('table', { name: selected })}</span> },
            ]}
          />
        )}
      </div>
      {formats.map(({ name, label, extension }) => (
        <MenuItem
          key={name}
          data-testid={name === 'svg' ? 'export-lineage-svg' : `export-${name}`}
          hint={`.${extension}`}
          onClick={() => download(`${table ?? projectName}.${extension}`, () => ask('exported', name, table))}
        >
          {say(label)}
        </MenuItem>
      ))}
    </>
  );
}
