// People name a field without args. or facts. Which it is gets settled here, from the settings and
// never from an item, so a missing fact cannot fall back on something that the model wrote.
import type { FieldPath } from '../../../core/values/field-path';
import { pathOf, unwrapField } from '../field';
import { Mistake } from '../policy-error';

export interface Naming {
	/** Facts that the node's form lists by name. */
	factNames: readonly string[];
	/** Where names are paths in an item: the path of the arguments in it. Else they name arguments. */
	argsPath?: FieldPath;
}

/** What a bare name is taken for, where names are not paths in an item. */
export type Role = 'argument' | 'fact' | 'either';

const QUALIFIED = /^(?:(?:args|facts)[.[]|(?:segment|action)$)/;

export function pathText(root: string, path: FieldPath): string {
	const stepText = (step: string): string => {
		if (/^\d+$/.test(step)) return `[${step}]`;
		if (/^[^.[\]\s]+$/.test(step)) return `.${step}`;
		return step.includes('"') ? `['${step}']` : `["${step}"]`;
	};
	return root + path.map(stepText).join('');
}

export function qualifyField(text: string, role: Role, naming: Naming): string {
	const [wrapper, inner] = unwrapField(text);
	if (inner === '') throw new Mistake((say) => say.noFieldName);
	const qualified = qualifyName(inner, role, naming);
	return wrapper ? `${wrapper}(${qualified})` : qualified;
}

function qualifyName(name: string, role: Role, { factNames, argsPath }: Naming): string {
	const [head = '', ...rest] = name.split('[*]');
	const path = pathOf(head);
	const under = (root: string, steps: FieldPath): string =>
		[pathText(root, steps), ...rest].join('[*]');

	if (argsPath?.length && argsPath.every((step, index) => step === path[index])) {
		return under('args', path.slice(argsPath.length));
	}
	if (QUALIFIED.test(name)) return name;
	if (factNames.includes(path[0] ?? '')) return under('facts', path);
	if (!argsPath) {
		if (role !== 'either') return under(role === 'fact' ? 'facts' : 'args', path);
		throw new Mistake((say) => say.whoseWord(name));
	}
	if (argsPath.length === 0) return under('args', path);
	if (path[0] !== argsPath[0]) return under('facts', path);
	throw new Mistake((say) => say.besideArguments(name, argsPath[0] ?? ''));
}
