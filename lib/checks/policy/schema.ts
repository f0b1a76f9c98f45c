// A policy as it is written. Every object is strict, because a misspelt key must not allow.
import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../core/limits';
import type { Budget } from '../../core/types/action-verdict';
import { NUMBER_FORMATS } from '../../core/values/amount';
import { DATE_ORDERS } from '../../core/values/date';
import { OPERATOR_NAMES } from './operators';
import {
	MAX_ACTIONS,
	MAX_CONDITIONS,
	MAX_FIELD_LENGTH,
	MAX_LIST_LENGTH,
	MAX_RULES,
} from './operators/limits';

const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);
const field = z.string().trim().min(1).max(MAX_FIELD_LENGTH);
const limit = z.number().finite().nonnegative();
const share = z.number().min(0).max(1);
const scalar = z.union([z.string().trim().min(1), z.number().finite(), z.boolean()]);

const comparison = z.strictObject({
	field,
	is: z.enum(OPERATOR_NAMES),
	value: z.union([scalar, z.array(scalar).max(MAX_LIST_LENGTH)]).optional(),
	otherField: field.optional(),
	times: z.number().finite().optional(),
});

const condition = comparison.extend({ where: z.array(comparison).max(MAX_CONDITIONS).optional() });

const rule = z.strictObject({
	name: name.optional(),
	action: z.union([name, z.array(name).min(1).max(MAX_ACTIONS)]),
	then: z.enum(['deny', 'ask', 'allow']),
	when: z.array(condition).max(MAX_CONDITIONS),
});

const budget = z.strictObject({
	per: field,
	resets: z.enum(['daily', 'monthly']).optional(),
	count: limit.int().optional(),
	sum: limit.optional(),
	segment: name.optional(),
}) satisfies z.ZodType<Budget>;

const action = z.strictObject({
	name,
	effect: z.enum(['read', 'write', 'send', 'escalate']),
	reversible: z.boolean().optional(),
	sensitive: z.boolean().optional(),
	amount: z
		.strictObject({
			field,
			limit: limit.optional(),
			currency: name.optional(),
			segments: z
				.array(z.strictObject({ segment: name, limit }))
				.max(MAX_ACTIONS)
				.optional(),
		})
		.optional(),
	lookups: z
		.array(z.strictObject({ fact: name, tool: name, args: z.record(field).optional() }))
		.max(MAX_CONDITIONS)
		.optional(),
	verify: z
		.array(z.strictObject({ field, against: field }))
		.max(MAX_CONDITIONS)
		.optional(),
	needsCoverage: z.boolean().optional(),
	budgets: z.array(budget).max(MAX_CONDITIONS).optional(),
});

export const policySchema = z.strictObject({
	actions: z.array(action).max(MAX_ACTIONS),
	rules: z.array(rule).max(MAX_RULES).default([]),
	unknownAction: z.enum(['ask', 'deny']).default('ask'),
	numberFormat: z.enum(NUMBER_FORMATS).default('auto'),
	dateOrder: z.enum(DATE_ORDERS).default('auto'),
	highRiskSupport: share.default(0.8),
});

export type PolicyJson = z.input<typeof policySchema>;
export type CheckedPolicyJson = z.output<typeof policySchema>;
export type PolicySettings = Omit<CheckedPolicyJson, 'actions' | 'rules'>;
export type ActionJson = z.output<typeof action>;
export type RuleJson = z.output<typeof rule>;
export type ConditionJson = z.output<typeof condition>;
