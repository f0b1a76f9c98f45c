import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { walls } from '../scripts/lint/walls.mjs';

function problems(file, specifier) {
	const config = {
		files: ['**/*.ts'],
		plugins: { layout: { rules: { walls } } },
		rules: { 'layout/walls': 'error' },
	};
	const found = new Linter().verify(`import '${specifier}';`, config as any, file);
	return found.map(({ message }) => message);
}

test.each([
	['lib/store/open.ts', '../records/cases/find', 'lib/store may not import lib/records'],
	['lib/core/errors.ts', 'n8n-workflow', 'without n8n'],
	['lib/store/backend.ts', './postgres', 'closes a circle'],
])('%s may not import %s', (file, specifier, why) => {
	expect(problems(file, specifier)).toEqual([expect.stringContaining(why)]);
});

test('a room may import one below it', () => {
	expect(problems('lib/records/cases/find.ts', '../../store/store')).toEqual([]);
});
