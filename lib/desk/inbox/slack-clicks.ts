import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { SAY } from '../../core/languages';
import { readJson } from '../../core/values/json';
import { sameSecret } from '../../core/values/secret';
import { decideCase } from '../../records/cases/ending/decide';
import { findCase } from '../../records/cases/find';
import { wakeIfReady } from '../../records/cases/handoff/wake';
import { isInScopes, type Scopes } from '../../store/scopes';
import type { Store } from '../../store/store';
import { callSlack, type SlackAccount } from '../channels/slack';
import { plain } from '../channels/slack-decision';
import { settledLine } from '../pages/settled-line';

const MAX_AGE_SECONDS = 300;

const clickSchema = z.object({
	type: z.literal('block_actions'),
	user: z.object({ id: z.string(), username: z.string().optional() }),
	channel: z.object({ id: z.string() }).nullish(),
	actions: z.tuple([z.object({ action_id: z.enum(['approved', 'rejected']), value: z.string() })]),
});

export interface SlackRequest {
	rawBody: Buffer;
	timestamp?: string;
	signature?: string;
}

export function isFromSlack(
	{ rawBody, timestamp = '', signature = '' }: SlackRequest,
	secret: string | undefined,
	now: number,
): boolean {
	if (
		!secret ||
		!/^\d+$/.test(timestamp) ||
		Math.abs(now / 1000 - Number(timestamp)) > MAX_AGE_SECONDS
	)
		return false;
	const expected = createHmac('sha256', secret)
		.update(`v0:${timestamp}:`)
		.update(rawBody)
		.digest('hex');
	return sameSecret(signature, `v0=${expected}`);
}

function readClick(rawBody: Buffer): z.infer<typeof clickSchema> | undefined {
	const payload = readJson(new URLSearchParams(rawBody.toString()).get('payload') ?? '');
	// Slack also reports clicks on the link, and whatever else the app does.
	return clickSchema.safeParse(payload).data;
}

/**
 * Decides by a click whose signature has been checked. Slack wants its answer in three seconds, so
 * the rest is given back, to be done afterwards. A replay finds its case decided and changes nothing.
 */
export async function answerClick(
	db: Store,
	rawBody: Buffer,
	slack: { account: SlackAccount; approvers: readonly string[]; scopes?: Scopes },
	now: number,
): Promise<(() => Promise<void>) | undefined> {
	const click = readClick(rawBody);
	const one = click && (await findCase(db, click.actions[0].value));
	if (!click || !one) return undefined;
	const { user, channel } = click;
	const say = SAY[one.language].channels;
	const tell = (text: string) => async (): Promise<void> => {
		if (!channel) return;
		const blocks = [{ type: 'section' as const, text: plain(text) }];
		await callSlack(slack.account, (client) =>
			client.chat.postEphemeral({ channel: channel.id, user: user.id, text: 'Holdpoint', blocks }),
		);
	};
	if (!isInScopes(slack.scopes, one.scope)) return tell(SAY[one.language].workspaces.notHere);
	// By ID alone: a member can change their name.
	if (slack.approvers.length > 0 && !slack.approvers.includes(user.id))
		return tell(say.notAnApprover);

	const choice = click.actions[0].action_id;
	const by = user.username ? `${user.username} (${user.id})` : user.id;
	const reason = choice === 'rejected' ? say.rejectedInSlack : undefined;
	const result = await decideCase(db, one.id, { choice, by, via: 'slack', reason }, now);
	switch (result.kind) {
		case 'decided':
			return () => wakeIfReady(db, one.handoffId, now);
		case 'refused':
			return tell(result.problem);
		case 'too_late':
			return tell(
				`${SAY[one.language].casePage.tooLate} ${settledLine(result.case, one.language)}`,
			);
		case 'unknown':
			return undefined;
	}
}
