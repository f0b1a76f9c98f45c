import type { IExecuteFunctions } from 'n8n-workflow';
import { parsePath, readPath } from '../../../lib/core/values/field-path';
import { readText } from '../../../lib/core/values/read-text';

export type ParameterContext = Pick<IExecuteFunctions, 'getNodeParameter'>;

/** `{{ $json.order.total }}`, as dragging a field in writes it. */
const PLAIN_FIELD = /^=\{\{\s*(\$json(?:\.[A-Za-z_]\w*|\[\d+\])+)\s*\}\}$/;

export function holdsExpression(value: unknown): boolean {
	if (typeof value === 'string') return value.startsWith('=');
	return typeof value === 'object' && value !== null && Object.values(value).some(holdsExpression);
}

/** A parameter as it was typed, with expressions unevaluated. */
export function rawParameter(context: ParameterContext, name: string): unknown {
	return context.getNodeParameter(name, 0, null, { rawExpressions: true }) ?? undefined;
}

/**
 * Reads one parameter, such as `options.segment`, for item after item. n8n takes about 0.7 ms to
 * evaluate an expression, so constants are read once and a plain field is read by its path.
 */
export function parameterReader(
	context: ParameterContext & Pick<IExecuteFunctions, 'getInputData'>,
	name: string,
): (itemIndex: number) => unknown {
	const raw = rawParameter(context, name);
	if (!holdsExpression(raw)) return () => raw;
	const evaluate = (itemIndex: number): unknown => context.getNodeParameter(name, itemIndex, null);
	const field = typeof raw === 'string' ? PLAIN_FIELD.exec(raw)?.[1] : undefined;
	if (field === undefined) return evaluate;
	const path = parsePath(field);
	const items = context.getInputData();
	return (itemIndex) => readPath(items[itemIndex]?.json, path) ?? evaluate(itemIndex);
}

/** A broken expression in a sentence must not cost the item its verdict. */
export function quietly(
	read: (itemIndex: number) => unknown,
	itemIndex: number,
): string | undefined {
	try {
		return readText(read(itemIndex));
	} catch {
		return undefined;
	}
}
