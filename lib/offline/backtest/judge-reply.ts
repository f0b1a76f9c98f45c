// A past answer under those of Answer Check's checks that need no model.
import type { CheckResult } from '../../checks/answers/check';
import { checkReply } from '../../checks/answers/reply/check-reply';
import { checkFigures } from '../../checks/answers/reply/supported-figures';
import { checkContract } from '../../checks/answers/schema/contract';
import { type ContractField, schemaFromFields } from '../../checks/answers/schema/from-fields';
import { withImpliedType } from '../../checks/answers/schema/implied-type';
import { masked } from '../../core/privacy/mask';
import type { Turn } from '../../core/types/turn';
import { readPath } from '../../core/values/field-path';
import { textOf } from '../../core/values/leaves';
import { hasPerson } from '../workflows/guard-outputs';
import type { WorkflowNode } from '../workflows/workflow';
import type { ReplyMoment } from './moments';
import { checksOf } from './plan';
import type { PastVerdict } from './result';

export const TRIED_CHECKS = ['contract', 'figures', 'reply'];

function contractOf({ parameters }: WorkflowNode): unknown {
	if (parameters.contractSource === 'schema') return withImpliedType(parameters.jsonSchema);
	return schemaFromFields(
		(readPath(parameters, ['contractFields', 'field']) ?? []) as ContractField[],
	);
}

export async function judgeReply(
	node: WorkflowNode,
	{ reply, sources, message, calls }: ReplyMoment,
	scene: { history: Turn[]; now: number; timeZone: string; maskedFields: string[] },
): Promise<PastVerdict | undefined> {
	const { history, now, timeZone } = scene;
	const input = { reply, sources, history };
	const formats = node.key === 'holdpoint.answerCheck' ? (node.parameters.options as object) : {};
	const options = { ...formats, language: 'en', now, timeZone } as const;
	const checks: Record<string, () => CheckResult<object> | Promise<CheckResult<object>>> = {
		contract: () => checkContract(reply, contractOf(node), options),
		figures: () => checkFigures(input, options),
		reply: () => checkReply(input, { ...options, reachesPerson: () => hasPerson(node) }),
	};
	let verdict: CheckResult<object> | undefined;
	for (const name of TRIED_CHECKS.filter((one) => checksOf(node).includes(one))) {
		if (verdict?.outcome !== 'fail') verdict = await checks[name]?.();
	}
	if (!verdict) return undefined;
	const shown = masked({ reason: verdict.reason, reply, message }, scene.maskedFields, [
		sources,
		calls,
	]);
	return {
		about: 'reply',
		node: node.name,
		outcome: verdict.outcome,
		stopped: verdict.outcome === 'fail',
		rule: verdict.signal.replaceAll('_', ' '),
		reason: shown.reason,
		shown: textOf(shown.reply ?? ''),
		message: shown.message,
	};
}
