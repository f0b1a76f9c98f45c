// A person may take the conversation while the agent is still working. Then nothing is sent.
import { SAY } from '../../../lib/core/languages';
import type { GuardName } from '../../../lib/core/types/verdict';
import { holdsOn } from '../../../lib/records/conversations/ownership';
import { instanceStore } from '../../../lib/store/instance';
import { type Ancestry, CHAT_TRIGGER } from '../engine/ancestry';
import type { Ruling, Subject } from '../guard';

function isOnItsWay(guard: GuardName, { request, earlier }: Subject, ancestry: Ancestry): boolean {
	if (guard === 'conversationGate') return false;
	// In n8n's own chat nobody can write in between, and the page needs an answer.
	if (!request.replyTo && ancestry.nodes.some(({ type }) => type === CHAT_TRIGGER)) return false;
	// A hold that this very request brought about is no reason to keep its last words back.
	const last = earlier.findLast(
		(one) => one.guard === 'humanHandoff' || ['agent_has_it', 'taken_over'].includes(one.signal),
	);
	return last?.signal === 'agent_has_it';
}

/**
 * The ruling to give in place of `judged`, if a person has stepped in since the gate. A case that
 * nobody has written on does not count: the agent may have opened it, and be saying so. It never throws.
 */
export async function heldBack<Name extends GuardName>(
	guard: Name,
	subject: Subject,
	ancestry: Ancestry,
	judged?: Ruling<Name>,
): Promise<Ruling<Name> | undefined> {
	const { scope, conversationId, language } = subject.request;
	if (conversationId === undefined || !isOnItsWay(guard, subject, ancestry)) return undefined;
	const holds = await instanceStore()
		.then((db) => holdsOn(db, { scope, conversationId }, Date.now()))
		.catch(() => []);
	const hold = holds.find(({ caseId, by }) => !caseId || by);
	if (!hold) return undefined;
	return {
		outcome: 'staySilent',
		signal: 'person_has_it',
		reason: SAY[language].conversations.heldBack,
		details: { by: hold.by },
		warning: SAY[language].conversations.heldBack,
		entries: judged?.entries?.filter(({ role }) => role === 'tool'),
		isHeldBack: true,
	};
}
