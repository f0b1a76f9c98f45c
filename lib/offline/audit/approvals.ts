// n8n's own approval: a "Send and Wait" step, and the If, Filter or Switch that reads its answer.
import { readPath } from '../../core/values/field-path';
import { isFields } from '../../core/values/json';
import { fixedText, type WorkflowNode } from '../workflows/workflow';
import { hasOperations } from './operation';
import { words } from './words';

const ANSWER =
	/^=\{\{\s*\$(?:json|(?:input|\(["']([^"']*)["']\))\.(?:item|first\(\)|last\(\))\.json|node\[["']([^"']*)["']\]\.json)(?:\??\.data|\[["']data["']\])(?:\??\.approved|\[["']approved["']\])(?:\.toString\(\))?\s*\}\}$/;
const MAX_ANSWER_LENGTH = 300;
const ITEM_KEEPERS = words('filter if limit noOp switch wait');

type Answer = 'approved' | 'refused';
/** Whether the answer is found under this node's name or, without one, in the item. */
type HoldsAnswer = (nodeName: string | undefined) => boolean;

export function waitsForPerson({ key, parameters }: WorkflowNode): boolean {
	return parameters.operation === 'sendAndWait' && hasOperations(key);
}

export function isApprovalStep(node: WorkflowNode): boolean {
	const fallback = node.key === 'ai.chat' ? 'freeTextChat' : 'approval';
	return waitsForPerson(node) && fixedText(node.parameters.responseType, fallback) === 'approval';
}

export function hasTimeLimit({ parameters }: WorkflowNode): boolean {
	return readPath(parameters, ['options', 'limitWaitTime', 'values']) !== undefined;
}

/** Whether an item can leave with no answer at all: n8n passes on the input then. */
export function mayGoUnanswered(step: WorkflowNode): boolean {
	return hasTimeLimit(step) || step.passesOnError;
}

export function mayBeRefused({ parameters }: WorkflowNode): boolean {
	const type = readPath(parameters, ['approvalOptions', 'values', 'approvalType']);
	return fixedText(type ?? parameters.approvalType, 'single') !== 'single';
}

export function keepsItem({ key, parameters }: WorkflowNode): boolean {
	return ITEM_KEEPERS.has(key) && parameters.resume !== 'webhook' && parameters.resume !== 'form';
}

/** The outputs of `node` that only an approved item takes. Undefined if it does not read the answer. */
export function approvedOutputs(
	node: WorkflowNode,
	step: WorkflowNode,
	itemIsAnswer: boolean,
): number[] | undefined {
	const rules = readPath(node.parameters, ['rules', 'values']);
	const isSwitch =
		node.key === 'switch' && Array.isArray(rules) && node.parameters.mode !== 'expression';
	if (!isSwitch && node.key !== 'if' && node.key !== 'filter') return undefined;
	const holds: HoldsAnswer = (name) => (name === undefined ? itemIsAnswer : name === step.name);
	const tests = (isSwitch ? (rules as unknown[]) : [node.parameters]).map((rule) =>
		answerRequiredBy(rule, holds),
	);
	if (tests.every((test) => test === undefined)) return undefined;

	const outputs = tests.flatMap((test, output) => (test === 'approved' ? [output] : []));
	// An If that goes on after an error sends the item out as false.
	const falseLeaks = mayGoUnanswered(step) || node.passesOnError || node.hasErrorOutput;
	if (node.key === 'if' && tests[0] === 'refused' && !falseLeaks) outputs.push(1);
	const firstLeaks = node.passesOnError || node.alwaysOutputs;
	// A Switch can send whatever matched no rule out of a rule's output.
	const fallback = fixedText(readPath(node.parameters, ['options', 'fallbackOutput']), 'none');
	if (fallback === undefined) return [];
	return outputs.filter((output) => String(output) !== fallback && (output > 0 || !firstLeaks));
}

function answerRequiredBy(rule: unknown, holds: HoldsAnswer): Answer | undefined {
	const group = readPath(rule, ['conditions']);
	if (!isFields(group)) return undefined;
	// Version 1 keeps a list for each type, and later versions keep one list.
	const conditions = Object.values(group).filter(Array.isArray).flat() as unknown[];
	const answers = conditions.map((condition) => answerTestedBy(condition, holds));
	if (answers.length === 1) return answers[0];
	const joiner =
		group.combinator ??
		readPath(rule, ['combineOperation']) ??
		readPath(rule, ['combineConditions']) ??
		'and';
	const needsAll = joiner === 'and' || joiner === 'all' || joiner === 'AND';
	return needsAll && answers.includes('approved') ? 'approved' : undefined;
}

function answerTestedBy(condition: unknown, holds: HoldsAnswer): Answer | undefined {
	if (!isFields(condition)) return undefined;
	const left = condition.leftValue ?? condition.value1;
	const read =
		typeof left === 'string' && left.length <= MAX_ANSWER_LENGTH && ANSWER.exec(left.trim());
	if (!read || !holds(read[1] ?? read[2])) return undefined;
	const operation =
		readPath(condition, ['operator', 'operation']) ?? condition.operation ?? 'equal';
	const right = condition.rightValue ?? condition.value2 ?? false;
	const isEquality = operation === 'equals' || operation === 'equal';
	const wanted = isEquality ? right : operation;
	if (wanted === true || wanted === 'true' || wanted === '=true') return 'approved';
	return wanted === false || wanted === 'false' || wanted === '=false' ? 'refused' : undefined;
}
