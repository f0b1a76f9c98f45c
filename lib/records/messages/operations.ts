import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { GateJudgement } from '../../core/types/gate-verdict';
import type { Store } from '../../store/store';
import { finish, recordReply, setState } from '../conversations/activity';
import type { ConversationKey } from '../conversations/conversation';
import { release, takeOver } from '../conversations/ownership';

/** What a workflow can tell the gate about a conversation. */
export type Operation =
	| { name: 'takeOver'; by?: string; forMs: number }
	| { name: 'release'; by?: string; note?: string }
	| { name: 'recordReply'; messageId?: string; state?: string }
	| { name: 'setState'; state?: string }
	| { name: 'finish' };

export async function operate(
	db: Store,
	key: ConversationKey,
	operation: Operation,
	language: Language,
	now: number,
): Promise<GateJudgement> {
	const say = SAY[language].conversations;
	const done = { outcome: 'agent', details: {} } as const;
	switch (operation.name) {
		case 'takeOver': {
			const { by, forMs } = operation;
			await takeOver(db, { ...key, by, until: now + forMs }, now);
			const until = new Date(now + forMs).toISOString();
			const reason = say.held(by, until);
			return { outcome: 'staySilent', signal: 'taken_over', reason, details: { by, until } };
		}
		case 'release': {
			const { by, note } = operation;
			const wasHeld = await release(db, { ...key, by, note }, now);
			const reason = wasHeld ? say.released : say.notHeld;
			return { ...done, signal: 'released', reason, details: { by, note, wasHeld } };
		}
		case 'recordReply':
			await recordReply(db, { ...key, ...operation }, now);
			return { ...done, signal: 'reply_recorded', reason: say.replyRecorded };
		case 'setState': {
			const { state } = operation;
			await setState(db, { ...key, state }, now);
			const reason = state ? say.stateSet(state) : say.noState;
			return { ...done, signal: 'state_set', reason, details: { state } };
		}
		case 'finish':
			await finish(db, key, now);
			return { ...done, signal: 'finished', reason: say.finished };
	}
}
