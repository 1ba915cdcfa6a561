import type { ProblemWordings, ReasonWordings } from './wording';

export const runProblems = {
  'malformed-run-record': {
    severity: 'error',
    en: 'This is not valid JSON. The other events in the file were read.',
    zh: '此处不是有效的 JSON。文件中的其他事件已读取。',
  },
  'invalid-run-record': {
    severity: 'error',
    en: 'This {format} record was left out: its “{field}” is missing or of the wrong type.',
    zh: '已略过此 {format} 记录：“{field}”缺失或类型有误。',
  },
  'unknown-run-record': {
    severity: 'error',
    en: 'This is not an OpenLineage event, a Spline plan or event, or a task instance, and was left out.',
    zh: '此记录不是 OpenLineage 事件、Spline 计划或事件，也不是任务实例，已被略过。',
  },
  'unreadable-run-time': {
    severity: 'warning',
    en: '“{time}” is not a time such as 2025-03-01 02:30:00. What it says of lineage counts, but it is not listed as a run.',
    zh: '“{time}”不是形如 2025-03-01 02:30:00 的时间。其中的血缘仍然有效，但不会列为一次运行。',
  },
  'ambiguous-run-time': {
    severity: 'error',
    en: 'In “{time}” the day and the month could be either way round, so these runs were left out. Save the dates as 2025-03-01.',
    zh: '“{time}”中的日和月无法区分，这些运行已被略过。请将日期保存为 2025-03-01 的形式。',
  },
  'unknown-run-status': {
    severity: 'error',
    en: 'Rows with the status “{status}” were left out. Use success, failed or running.',
    zh: '状态为“{status}”的行已被略过。请使用“成功”“失败”或“运行中”。',
  },
  'incomplete-run-row': {
    severity: 'error',
    en: 'This row was left out: it needs a job or a table, a time such as 2025-03-01 02:30:00, and a status.',
    zh: '此行已被略过：需要作业或表、形如 2025-03-01 02:30:00 的时间以及状态。',
  },
  'run-without-plan': {
    severity: 'warning',
    en: 'No file holds the execution plan {plan}, so what its runs read and wrote is unknown.',
    zh: '没有文件包含执行计划 {plan}，因此无法得知其运行读写了什么。',
  },
  'run-of-unknown-job': {
    severity: 'warning',
    en: 'No task, procedure, file or table is named “{name}”, so what its runs read and wrote is unknown.',
    zh: '没有名为“{name}”的任务、存储过程、文件或表，因此无法得知其运行读写了什么。',
  },
} satisfies ProblemWordings;

export const runReasons = {
  'run-never-succeeded': {
    en: 'It comes from runs that failed or have not finished.',
    zh: '它来自失败或尚未结束的运行。',
  },
  'run-with-several-outputs': {
    en: 'The run had several inputs and outputs, and did not say which fed which.',
    zh: '该运行有多个输入和输出，且未说明它们之间的对应关系。',
  },
  'holds-no-runs': {
    en: 'It holds no runs.',
    zh: '其中没有运行记录。',
  },
} satisfies ReasonWordings;
