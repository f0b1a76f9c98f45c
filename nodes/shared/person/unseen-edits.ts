// A reviewer's edit travels on the guard's item. A write that reads an earlier node never sees it.
import type { NodeTypeAndVersion } from 'n8n-workflow';
import type { Matter } from '../../../lib/core/types/case';
import type { Proposal } from '../../../lib/core/types/proposal';
import { parsePath } from '../../../lib/core/values/field-path';
import { leavesOf } from '../../../lib/core/values/leaves';

const STEPS = String.raw`((?:\??\.\w+(?:\([^()]*\))?|\[[^\]]*\])*)`;
const NAMED = new RegExp(
	String.raw`(?:\$|\$items|\b_)\(\s*(["'\x60])(.+?)\1[^()]*\)${STEPS}|\$node\[\s*(["'])(.+?)\4\s*\]${STEPS}|\$node\.(\w+)${STEPS}`,
	'g',
);
const OWN = new RegExp(String.raw`(?:\$json|\$input)\b${STEPS}`, 'g');

/** The field's path in `.item.json.order["unit price"].toFixed(2)`. */
function fieldsOf(steps = ''): string[] {
	const names = [...steps.matchAll(/\.(\w+)(\()?|\[\s*["']?([^\]"']*)["']?\s*\]/g)].flatMap(
		([, name, call, quoted]) => (call ? [] : (name ?? quoted ?? '')),
	);
	return names[0] === 'item' || names[0] === 'json'
		? names.slice(names.indexOf('json') + 1 || 1)
		: names;
}

/**
 * Once one of `after` reads a node of `before`, an argument can be edited only if they plainly take
 * it from the item, and never by its name from there.
 */
export function fixedArguments(
	{ args, argsField }: Pick<Proposal, 'args' | 'argsField'>,
	before: ReadonlySet<string>,
	after: readonly Pick<NodeTypeAndVersion, 'name' | 'parameters'>[],
): Matter['fixed'] {
	const earlier: { node: string; path: string[] }[] = [];
	const own: string[][] = [];
	for (const { name, parameters } of after) {
		for (const { value } of leavesOf(parameters)) {
			if (typeof value !== 'string') continue;
			for (const found of value.matchAll(NAMED)) {
				const path = fieldsOf(found[3] ?? found[6] ?? found[8]);
				if (before.has(found[2] ?? found[5] ?? found[7] ?? '')) earlier.push({ node: name, path });
				else own.push(path);
			}
			for (const [, steps] of value.matchAll(OWN)) own.push(fieldsOf(steps));
		}
	}
	if (!earlier[0]) return undefined;

	let { node } = earlier[0];
	const fields = [...leavesOf(args)].flatMap(({ path }) => {
		const whole = [...parsePath(argsField), ...path];
		const named = earlier.find((one) => {
			const last = one.path.at(-1);
			return last === undefined || last === 'body' || whole.includes(last);
		});
		node = named?.node ?? node;
		const isRead = own.some((read) => read.every((step, at) => step === whole[at]));
		return isRead && !named ? [] : path.join('.');
	});
	return fields.length > 0 ? { node, fields } : undefined;
}
