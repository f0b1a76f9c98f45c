import { SAY } from '../../core/languages';
import type { Case } from '../../core/types/case';
import { writtenId } from '../../core/values/whatsapp-id';

/** Whose case it is. The name is taken from the brief, where it has been masked if it had to be. */
export function customerOf({ conversationId, brief, language }: Case): string | undefined {
	if (conversationId === undefined) return undefined;
	const opening = `${SAY[language].cases.conversation}: ${conversationId} (`;
	const line = brief.collected?.split('\n').find((one) => one.startsWith(opening));
	return [line?.slice(opening.length, -1), writtenId(conversationId)].filter(Boolean).join(', ');
}
