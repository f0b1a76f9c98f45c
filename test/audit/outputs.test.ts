import { require } from 'tsx/cjs/api';
import { expect, test } from 'vitest';
import { GUARD_NAMES } from '../../lib/core/types/verdict';
import { outputsOf } from '../../lib/offline/workflows/guard-outputs';

// The library cannot import the nodes, so it repeats the order of their outputs.
test.each(GUARD_NAMES.filter((name) => name !== 'toolGuard'))("it knows %s's outputs", (name) => {
	const type = name[0].toUpperCase() + name.slice(1);
	const { description } = new (require(`../../nodes/${type}/${type}.node.ts`, import.meta.url)[
		type
	])();
	for (const version of [description.version].flat()) {
		const read = new Function(
			'$nodeVersion',
			'$parameter',
			`return ${description.outputs.slice(3, -2)}`,
		);
		const declared = read(version, { mode: 'flow' }).map(({ displayName }) => displayName);
		expect(Object.keys(outputsOf({ key: `holdpoint.${name}`, version }))).toEqual(declared);
	}
});
