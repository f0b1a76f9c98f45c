import { createHmac } from 'node:crypto';
import { publicCase } from '../../records/cases/account/public-case';
import type { Notice } from '../../records/cases/notices/notice';
import { headlineOf, plainMessage } from './plain-message';

/** The signature covers the time as well as the body, so that a receiver can refuse a replay. */
export function signedWebhook(
	notice: Notice,
	secret: string,
	now: number,
): { body: string; headers: Record<string, string> } {
	if (!secret) throw new Error('The credential has no signing secret.');
	const body = JSON.stringify({
		id: notice.handoffId,
		title: headlineOf(notice),
		message: plainMessage(notice),
		link: notice.link ?? null,
		stored: notice.stored,
		cases: notice.cases.map(publicCase),
	});
	const timestamp = String(Math.floor(now / 1000));
	const signature = createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex');
	return {
		body,
		headers: {
			'Content-Type': 'application/json',
			'X-Holdpoint-Timestamp': timestamp,
			'X-Holdpoint-Signature': `sha256=${signature}`,
		},
	};
}
