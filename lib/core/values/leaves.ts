import type { FieldPath } from './field-path';

const MAX_DEPTH = 12;

export interface Leaf {
	path: FieldPath;
	value: unknown;
}

/** The plain values inside `root`, in order. An empty or very deep list or object counts as one. */
export function* leavesOf(root: unknown, path: FieldPath = []): Generator<Leaf> {
	const entries =
		typeof root === 'object' && root !== null && path.length < MAX_DEPTH
			? Object.entries(root)
			: [];
	if (entries.length === 0 && path.length > 0) yield { path, value: root };
	for (const [key, value] of entries) yield* leavesOf(value, [...path, key]);
}

export function textOf(value: unknown): string {
	return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
