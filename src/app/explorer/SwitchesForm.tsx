import { Check } from '../design/Check';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { useExplorer } from './explorerStore';
import { setSwitches } from './select';
import { explorerWords } from './words';

export function SwitchesForm() {
  const t = useWords(explorerWords);
  const {
    indirect = false,
    jobs,
    hideTemps = false,
    hideSchemas = [],
    minConfidence = 0,
  } = useExplorer((state) => state.switches);
  const schemas = useAnswer('schemas') ?? [];
  const hideSchema = (schema: string, hidden: boolean) =>
    setSwitches({ hideSchemas: hidden ? [...hideSchemas, schema] : hideSchemas.filter((other) => other !== schema) });

  return (
    <div className="stack switches">
      <Check label={t('showIndirect')} checked={indirect} onChange={(on) => setSwitches({ indirect: on })} />
      <Check label={t('showJobs')} checked={jobs} onChange={(on) => setSwitches({ jobs: on })} />
      <label className="field">
        <span>{t('confidenceFloor', { percent: Math.round(minConfidence * 100) })}</span>
        <input
          type="range"
          max={1}
          step={0.05}
          value={minConfidence}
          onChange={({ target }) => setSwitches({ minConfidence: Number(target.value) })}
        />
      </label>
      <h2 className="caption">{t('hide')}</h2>
      <Check label={t('tempTables')} checked={hideTemps} onChange={(on) => setSwitches({ hideTemps: on })} />
      <div className="switches-schemas">
        {schemas.map((schema) => (
          <Check
            key={schema}
            label={schema}
            checked={hideSchemas.includes(schema)}
            onChange={(on) => hideSchema(schema, on)}
          />
        ))}
      </div>
    </div>
  );
}
