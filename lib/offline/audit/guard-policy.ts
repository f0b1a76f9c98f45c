// The policy of an Action Guard or a Tool Guard, as far as the export holds it.
import type { Policy } from '../../checks/policy/policy';
import { POLICY_COLUMNS } from '../../checks/policy/sheet/columns';
import { policyOfRows } from '../../checks/policy/sheet/from-rows';
import {
	factNamesOf,
	FIELD_KEYS,
	type PolicyParameters,
	settingsOf,
} from '../../checks/policy/typed/form-values';
import { type FormPolicy, policyOfForm } from '../../checks/policy/typed/from-form';
import { messageOf } from '../../core/errors';
import { readPath } from '../../core/values/field-path';
import { readCsv } from '../../sources/tables/csv';
import { fixedText, isExpression, textsIn, type WorkflowNode } from '../workflows/workflow';
import { policyFindings } from './policy-review';
import type { NodeFinding } from './report';

export interface GuardPolicy {
	/** Absent where only a run can tell, and where it is broken. */
	policy?: Policy;
	observes: boolean;
	/** The action that an Action Guard checks. Absent where it can be any. */
	actionName?: string;
	findings: NodeFinding[];
}

export function hasPolicy({ key, disabled }: WorkflowNode): boolean {
	return !disabled && (key === 'holdpoint.actionGuard' || key === 'holdpoint.toolGuard');
}

export function readGuardPolicy(guard: WorkflowNode, standIn: Policy | undefined): GuardPolicy {
	const { name: node, parameters } = guard;
	const observes = readPath(parameters, ['options', 'observe']) === true;
	const findings: NodeFinding[] = [];
	if (observes) {
		const message = `"${node}" only observes: what it would ask about runs, unless it is irreversible.`;
		findings.push({ node, code: 'guard_observes', level: 'warning', message });
	}

	let policy;
	try {
		policy = writtenPolicy(guard)?.policy ?? standIn;
	} catch (error) {
		const message = `"${node}" cannot run. ${messageOf(error)}`;
		findings.push({ node, code: 'policy_broken', level: 'problem', message });
		return { observes, findings };
	}
	if (!policy) {
		const message = `"${node}" gets its policy when it runs, so the audit cannot tell what it allows. Give it with --policy.`;
		findings.push({ node, code: 'policy_unknown', level: 'warning', message });
		return { observes, findings };
	}
	const named = fixedText(parameters.actionName)?.trim();
	const [only, second] = policy.actions.keys();
	const actionName = named === '' ? (second ? undefined : only) : named;
	return { policy, observes, actionName, findings: [...findings, ...policyFindings(policy, node)] };
}

/** Undefined where only a run can tell. */
export function writtenPolicy(guard: WorkflowNode): FormPolicy | undefined {
	const form: PolicyParameters = guard.parameters;
	const { source = 'form' } = form;
	if (source === 'typed') {
		const text = fixedText(guard.parameters.list);
		if (text === undefined) return undefined;
		const grid = readCsv(text, Object.values(POLICY_COLUMNS).flat());
		return { policy: policyOfRows(grid, settingsOf(form), factNamesOf(form)), expressionFacts: [] };
	}
	const kind = guard.key === 'holdpoint.toolGuard' ? 'toolGuard' : 'actionGuard';
	if (source === 'json') {
		const policyJson =
			typeof form.policyJson === 'string' ? fixedText(form.policyJson) : (form.policyJson ?? '');
		return policyJson === undefined ? undefined : policyOfForm({ ...form, policyJson }, kind);
	}
	if (source !== 'form') return undefined;
	// An expression in a field becomes a fact. One in a limit or a name changes the policy itself.
	if (textsIn([form.actions, form.rules], FIELD_KEYS).some(isExpression)) return undefined;
	return policyOfForm(form, kind);
}
