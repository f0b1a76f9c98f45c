import { SettingsError } from '../errors';
import { isFields } from './json';

export type FieldPath = readonly string[];

const STEP = /\[(?:(\d+)|"([^"]*)"|'([^']*)')\]|(?:^|\.)([^.[\]]+)/y;

/** Reads `order.items[0].price` or `order["unit price"]`. The empty path is the value itself. */
export function parsePath(text: string): FieldPath {
	const source = text.trim().replace(/^\$json(?:\.|(?=\[)|$)/, '');
	const steps: string[] = [];
	for (let at = 0; at < source.length; at = STEP.lastIndex) {
		STEP.lastIndex = at;
		const [, index, doubleQuoted, singleQuoted, name] = STEP.exec(source) ?? [];
		const step = index ?? doubleQuoted ?? singleQuoted ?? name;
		if (step === undefined || name?.includes('{{')) {
			throw new SettingsError(
				`"${text}" is not a field name. Write it like order.items[0].price, without {{ }}.`,
			);
		}
		steps.push(step);
	}
	return steps;
}

/** Follows own keys only, so `__proto__`, `constructor` and `length` find nothing by themselves. */
export function readPath(root: unknown, path: FieldPath): unknown {
	let value = root;
	for (const step of path) {
		if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step))
			return undefined;
		if (step === 'length' && Array.isArray(value)) return undefined;
		value = (value as Record<string, unknown>)[step];
	}
	return value;
}

function withChild(parent: unknown, step: string, child: unknown): unknown {
	if (Array.isArray(parent) && /^\d+$/.test(step) && Number(step) < parent.length) {
		return parent.with(Number(step), child);
	}
	return { ...(isFields(parent) ? parent : {}), [step]: child };
}

/** A copy of `root` with `value` at `path`. `root` stays as it is: n8n shares items between nodes. */
export function withValueAt(root: unknown, path: FieldPath, value: unknown): unknown {
	const parents = [root];
	for (const step of path) parents.push(readPath(parents.at(-1), [step]));
	return path.reduceRight((child, step, at) => withChild(parents[at], step, child), value);
}
