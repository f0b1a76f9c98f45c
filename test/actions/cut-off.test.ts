import { describe, expect, it } from 'vitest';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { SAY } from '../../lib/core/languages';
import { doubtGrant } from '../../lib/records/actions/grants';
import { ActionJudge } from '../../lib/records/actions/guard';
import { LONGEST_WRITE_MS, type RunState } from '../../lib/records/actions/idempotency';
import { stateOfRun } from '../../nodes/shared/engine/cut-off';
import { newCase, NOW, open, verdict } from '../support/cases';
import { settle } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

const policy = parsePolicy({ actions: [{ name: 'book', effect: 'write', reversible: true }] });

describe.each(STORE_KINDS)('on %s', (kind) => {
	it('a request whose run died after its Allow goes to a person, and runs once per approval', async () => {
		const db = await freshStore(kind);
		const states = new Map<string, RunState>();
		const request = (id: string) =>
			({ id, scope: 'shop', language: 'en', conversationId: 'c1' }) as const;
		const book = (executionId: string, observe = false, now = NOW) =>
			new ActionJudge({
				store: async () => db,
				executionId,
				observe,
				stateOfRun: async (id) => states.get(id) ?? 'ended',
			}).judge(policy, {
				action: 'book',
				args: { seat: 1 },
				facts: {},
				earlier: [],
				now,
				request: request(executionId),
				idempotencyKey: 'A',
			});

		expect((await book('1')).outcome).toBe('allow');
		expect((await book('2')).signal).toBe('duplicate');
		states.set('1', 'cut_off');
		expect((await book('3', true)).outcome).toBe('ask');
		const asked = await book('3');
		expect(asked).toMatchObject({
			outcome: 'ask',
			signal: 'cut_off',
			reason: SAY.en.actions.cutOff,
		});

		const stop = verdict({ ...asked, guard: 'actionGuard', details: { ...asked.details } });
		const caseId = await open(db, newCase([stop], request('3')));
		await settle(db, caseId, {}, NOW);
		expect([(await book('4')).outcome, (await book('5')).signal]).toEqual(['allow', 'duplicate']);
		const late = NOW + LONGEST_WRITE_MS + 1;
		expect((await book('6', false, late)).signal).toBe('duplicate');
		states.set('4', 'unfinished');
		expect((await book('7')).signal).toBe('duplicate');
		expect((await book('8', false, late)).signal).toBe('cut_off');

		await doubtGrant(db, caseId);
		expect((await book('9')).signal).toBe('cut_off');
	});
});

const toDo = { executionData: { nodeExecutionStack: [{}] } };
const endedAt = (task: object, error?: object) => ({
	resultData: { error, lastNodeExecuted: 'Node', runData: { Node: [task] } },
});
const madeUp = { data: { main: [[{ json: { isArtificialRecoveredEventItem: true } }]] } };

it.each([
	['a success', endedAt({}), 'ended'],
	['a pruned run', undefined, 'ended'],
	['a failed node', { ...endedAt({}, {}), ...toDo }, 'ended'],
	['a wait', { ...endedAt({}), ...toDo, waitTill: new Date(NOW) }, 'ended'],
	['a run that has saved nothing yet', { resultData: { runData: {} }, ...toDo }, 'unfinished'],
	['a dead worker', { resultData: { error: {}, runData: {} } }, 'cut_off'],
	['a crash in a node', endedAt({ executionStatus: 'crashed' }, {}), 'cut_off'],
	['a crash between two nodes', endedAt(madeUp), 'cut_off'],
])("tells %s by n8n's record", (_name, run, expected) => {
	expect(stateOfRun(run as any)).toBe(expected);
});
