import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { auditWorkflow } from '../../lib/offline/audit/audit';

const files = readdirSync('examples').filter((file) => file.endsWith('.json'));

test.each(files)('%s has no unguarded write and no problem', (file) => {
	const { actions, findings } = auditWorkflow(readFileSync(`examples/${file}`, 'utf8'));
	const unguarded = actions.filter(({ effect, guarded }) => effect === 'write' && !guarded);
	expect(unguarded).toEqual([]);
	expect(findings.filter(({ level }) => level === 'problem')).toEqual([]);
});
