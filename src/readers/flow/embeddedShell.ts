import type { MappedText } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { JobContext } from './JobContext';

/** Commands that a workflow hands to a shell, which may run SQL in turn. */
export async function embeddedShell(commands: MappedText[], context: JobContext): Promise<Step[]> {
  const steps: Step[] = [];
  for (const command of commands.filter(({ text }) => text.trim())) {
    const { readShell } = await import('../shell/readShell');
    const reading = readShell(context.fillKnown(command));
    context.absorb(reading);
    steps.push({ kind: 'block', isolated: true, body: reading.steps });
  }
  return steps;
}
