/** What a run log's columns may be called, best first, in lower case and without spaces or punctuation. */
const NAMES = {
  job: 'taskname task taskid jobname job jobid 任务名称 任务名 任务 作业名称 作业名 作业 script model procedure',
  workflow: 'workflowname workflow processdefinitionname workflowdefinitionname dagid dag pipeline 工作流名称 工作流',
  table: 'table tablename targettable outputtable dataset 表 表名 表名称 目标表 产出表',
  status: 'status state result outcome runstatus taskstatus jobstatus 状态 运行状态 执行状态 任务状态 结果 执行结果',
  ended:
    'endtime enddate end ended endedat finishtime finished finishedat completedat completiontime 结束时间 完成时间 ' +
    'time timestamp datetime runtime runat executedat executiontime eventtime 时间 运行时间 执行时间',
  date: 'date rundate executiondate day 日期 运行日期 执行日期',
  started: 'starttime startdate start started startedat submittime 开始时间 提交时间',
  id: 'id taskinstanceid instanceid eventid runid 编号 实例id',
  owner: 'owner executorname 负责人 责任人 执行用户',
  error: 'error errormessage message reason 错误 错误信息 失败原因',
  /** Only DolphinScheduler's rows have these. There `name` is the task's, and a status may be a number. */
  dolphin: 'tasktype processinstanceid workflowinstanceid taskcode 节点类型',
  name: 'name 名称',
};

export type LogField = keyof typeof NAMES;
export type LogColumns = Partial<Record<LogField, number>>;

/** Where each field is among the headings, if they are those of a run log. */
export function logColumns(headings: string[]): LogColumns | undefined {
  const plain = headings.map((heading) => heading.toLowerCase().replace(/[(（].*|[^\p{L}\d]/gu, ''));
  const columns: LogColumns = {};
  for (const [field, names] of Object.entries(NAMES)) {
    const name = names.split(' ').find((candidate) => plain.includes(candidate));
    if (name) columns[field as LogField] = plain.indexOf(name);
  }
  if (columns.dolphin !== undefined) columns.job = columns.name ?? columns.job;
  const has = (...fields: LogField[]) => fields.some((field) => columns[field] !== undefined);
  return has('job', 'workflow', 'table') && has('status') && has('ended', 'date', 'started') ? columns : undefined;
}
