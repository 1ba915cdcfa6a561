import type { Span } from '../../model/lineage';
import type { Finding } from '../../model/reading';
import type { JsonNode } from '../syntax/JsonNode';
import { parseJson } from '../syntax/parseJson';

/** A workflow, alike for every version's export. */
export interface Workflow {
  name: string;
  /** What other workflows' tasks know it by, from 2.0 on. */
  code: string;
  tasks: WorkflowTask[];
  span: Span;
}

export type Parameters = [name: string, value: string][];

export interface WorkflowTask {
  name: string;
  code: string;
  type: string;
  settings: JsonNode;
  /** Names of the tasks before it in its workflow. */
  after: string[];
  /** What a DEPENDENT task waits for. */
  dependence: JsonNode;
  disabled: boolean;
  /** Its own and its workflow's, the weaker first. */
  parameters: Parameters;
  span: Span;
}

/** The code of the workflow that a task runs, or nothing. */
export function calledBy({ settings, disabled }: WorkflowTask): string {
  return disabled ? '' : settings.any('workflowDefinitionCode', 'processDefinitionCode', 'processDefinitionId').text;
}

export function workflowsIn(root: JsonNode, findings: Finding[]): Workflow[] {
  /** Exports hold some objects as strings of JSON, and which ones depends on the version. */
  const open = (node: JsonNode): JsonNode => {
    if (!/^\s*[[{]/.test(node.text)) return node;
    const parsed = parseJson(node.mapped);
    findings.push(...parsed.findings);
    return parsed.root;
  };
  // The REST API wraps its answer.
  const exports = root.list.flatMap((each) => (each.get('data').exists ? each.get('data').list : [each]));
  return exports.flatMap((each) => {
    if (each.get('taskDefinitionList').exists) return [fromTables(each, open)];
    return each.get('processDefinitionJson').exists ? [fromDefinition(each, open)] : [];
  });
}

type Opener = (node: JsonNode) => JsonNode;

/** 2.x and 3.x, where tasks and their relations are lists of their own. */
function fromTables(exported: JsonNode, open: Opener): Workflow {
  const definition = exported.any('workflowDefinition', 'processDefinition');
  const globals = parametersIn(open(definition.any('globalParamList', 'globalParams')));
  const definitions = exported.get('taskDefinitionList').list;
  const tasks = new Map(
    definitions.map((task): [string, WorkflowTask] => {
      const settings = open(task.get('taskParams'));
      const code = task.get('code').text;
      return [
        code,
        {
          name: task.get('name').text,
          code,
          type: task.get('taskType').text.trim().toUpperCase(),
          settings,
          after: [],
          dependence: open(settings.get('dependence')),
          disabled: task.get('flag').text === 'NO',
          parameters: [...globals, ...parametersIn(settings.get('localParams'))],
          span: task.span,
        },
      ];
    }),
  );
  for (const relation of exported.any('workflowTaskRelationList', 'processTaskRelationList').list) {
    const before = tasks.get(relation.get('preTaskCode').text);
    if (before) tasks.get(relation.get('postTaskCode').text)?.after.push(before.name);
  }
  return {
    name: definition.get('name').text,
    code: definition.get('code').text,
    tasks: [...tasks.values()],
    span: exported.span,
  };
}

/** 1.x, where a workflow's parameter overrides a task's of the same name. */
function fromDefinition(exported: JsonNode, open: Opener): Workflow {
  const definition = open(exported.get('processDefinitionJson'));
  const globals = parametersIn(definition.get('globalParams'));
  const tasks = definition.get('tasks').list.map((task): WorkflowTask => {
    const settings = open(task.get('params'));
    return {
      name: task.get('name').text,
      code: '',
      type: task.get('type').text.trim().toUpperCase(),
      settings,
      after: open(task.get('preTasks')).list.map(({ text }) => text),
      dependence: open(task.get('dependence')),
      disabled: task.get('runFlag').text === 'FORBIDDEN',
      parameters: [...parametersIn(settings.get('localParams')), ...globals],
      span: task.span,
    };
  });
  const code = exported.any('processDefinitionId', 'id').text;
  return { name: exported.any('processDefinitionName', 'name').text, code, tasks, span: exported.span };
}

/** One with no value is filled when the workflow starts, or by an earlier task. */
function parametersIn(list: JsonNode): Parameters {
  const pairs = list.list.map((parameter): [string, string] => [
    parameter.get('prop').text,
    parameter.get('value').text,
  ]);
  return pairs.filter(([, value]) => value !== '');
}
