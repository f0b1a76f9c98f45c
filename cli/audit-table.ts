import type { AuditedAction, Control, Effect, WorkflowAudit } from '../lib/offline/audit/report';
import { columns, counted, printable } from './columns';

const CONTROL_WORDS: Record<Control, string> = {
	deny: 'deny',
	ask: 'ask',
	approval: 'human approval',
	free: 'runs free',
	unknown: 'by a policy not in the export',
};
const HEADER = ['', 'NODE', 'REACHED AS', 'EFFECT', 'OPERATION', 'WHAT CAN HAPPEN'];
const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function auditTable(audits: WorkflowAudit[], files: string[]): string {
	const actions = audits.flatMap((audit) => audit.actions);
	const findings = audits.flatMap((audit) => audit.findings);
	const unguarded = (effect: Effect): number =>
		actions.filter((action) => action.effect === effect && !action.guarded).length;
	const problems = findings.filter(({ level }) => level === 'problem').length;
	const summary =
		`${counted(actions.length, 'action')} in ${counted(audits.length, 'workflow')}. ` +
		`Unguarded: ${counted(unguarded('write'), 'write')} (!), ${unguarded('unknown')} unknown (?). ` +
		`${counted(problems, 'problem')}, ${counted(findings.length - problems, 'warning')}.`;
	return [...audits.map((audit, at) => section(audit, files[at] ?? '')), summary].join('\n\n');
}

function section({ name, agents, actions, findings }: WorkflowAudit, file: string): string {
	const empty = agents.length > 0 ? '  Its agents reach no action.' : '  It has no agent.';
	return [
		printable(`${name} (${file})`),
		...(actions.length > 0 ? columns([HEADER, ...actions.flatMap(rowsOf)]) : [empty]),
		...findings.map(({ level, message }) => printable(`  ${level}: ${message}`)),
	].join('\n');
}

function rowsOf(action: AuditedAction): string[][] {
	const { node, via, effect, kind, operation, guarded, guards, controls, subWorkflow } = action;
	const mark = guarded ? '' : { read: '', write: '!', unknown: '?' }[effect];
	const does = kind && kind !== 'write' ? `${effect} (${kind})` : effect;
	const happens = EITHER.format(controls.map((control) => CONTROL_WORDS[control]));
	const by = action.reportsStop ? 'reports a stop' : guards.join(', ');
	const row = [mark, node, via, does, operation, guarded ? `${happens} (${by})` : happens];
	const inner = subWorkflow?.unguarded ?? [];
	return [row, ...inner.map((name) => ['', `  > ${name}`, 'sub-workflow', '', '', ''])];
}
