import { require } from 'tsx/cjs/api';
import { expect, test } from 'vitest';
import { GUARD_NAMES } from '../../lib/core/types/verdict';
import { outputsOfGuard } from '../../lib/offline/audit/paths';

// The library cannot import the nodes, so it repeats the order of their outputs.
test.each(GUARD_NAMES.filter((name) => name !== 'toolGuard'))(
	"the audit knows %s's outputs",
	(name) => {
		const type = name[0].toUpperCase() + name.slice(1);
		const { description } = new (require(`../../nodes/${type}/${type}.node.ts`, import.meta.url)[
			type
		])();
		const declared = JSON.stringify([description.outputs, description.outputNames]);
		const outputs = outputsOfGuard({ key: `holdpoint.${name}` } as any).map(([output]) => output);
		expect(declared).toMatch(
			new RegExp(outputs.map((output) => `["']${output}\\\\?["']`).join('.*')),
		);
	},
);
