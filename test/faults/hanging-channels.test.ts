import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { EMAIL_LIMIT_MS, sendByEmail, type SmtpAccount } from '../../lib/desk/channels/email';
import { sendToSlack } from '../../lib/desk/channels/slack';
import { SENDING_LIMIT_MS } from '../../lib/records/cases/handoff/open';
import { CHANNEL_LIMIT_MS, type Sender } from '../../lib/records/cases/notices/notice';
import { LOOPBACK } from '../../scripts/host/ports';
import { Mailbox } from '../../scripts/stand-ins/mailbox';
import { Slack, SLACK_TOKEN } from '../../scripts/stand-ins/slack';
import { channel, newCase, send } from '../support/cases';
import { freshLocation } from '../support/store';
import { witness } from './witness';

afterEach(() => void vi.useRealTimers());

const email = (port: number, security: SmtpAccount['security'] = 'none'): Sender => ({
	channel: 'email',
	send: (notice) =>
		sendByEmail({ host: LOOPBACK, port, security, from: 'a@example.com' }, 'b@example.com', notice),
});
const slackAt = (baseUrl: string): Sender => ({
	channel: 'slack',
	send: (notice) => sendToSlack({ accessToken: SLACK_TOKEN, baseUrl }, '#support', notice),
});

/** Says `opening`, and answers what comes next with a `drop` at a time, without end. */
async function tricklingServer(opening: string, head: string, drop: string) {
	const trickling = Promise.withResolvers<Socket>();
	const server = createServer((socket) => {
		socket.on('error', () => {}).write(opening);
		socket.once('data', () => {
			socket.write(head);
			const timer = setInterval(() => socket.write(drop), 100);
			trickling.resolve(socket.on('close', () => clearInterval(timer)));
		});
	});
	await once(server.listen(0, LOOPBACK), 'listening');
	onTestFinished(() => void server.close());
	return { port: (server.address() as AddressInfo).port, trickling: trickling.promise };
}

it('gives up on Slack and mail servers that hang, shows the case, and sends it later', async () => {
	const { db, inbox, events } = await witness(await freshLocation('sqlite'));
	const slack = await new Slack().listen();
	const [mute, unconfirming] = [await new Mailbox().listen(), await new Mailbox().listen()];
	onTestFinished(
		async () => void (await Promise.all([slack, mute, unconfirming].map((one) => one.close()))),
	);
	const slowSlack = await tricklingServer(
		'',
		'HTTP/1.1 200 OK\r\ncontent-length: 9999\r\n\r\n',
		' ',
	);
	slack.fault = mute.fault = 'hang';
	unconfirming.fault = 'hang-after-data';
	const working = [slackAt(slack.apiUrl), email(mute.smtpPort), email(unconfirming.smtpPort)];

	const hung = await send(
		db,
		[newCase()],
		[...working, slackAt(`http://${LOOPBACK}:${slowSlack.port}/`)],
	);
	const timedOut = { ok: false, error: expect.stringMatching(/time|never received/i) };
	expect(hung.receipts).toMatchObject([timedOut, timedOut, timedOut, timedOut]);
	expect(await inbox('show=undelivered')).toEqual([hung.opened[0]!.caseId]);
	expect(await events()).toEqual(['case_opened', 'case_undelivered']);

	slack.fault = mute.fault = unconfirming.fault = undefined;
	const later = await send(db, [newCase()], working);
	expect(later.receipts.map(({ error }) => error)).toEqual([undefined, undefined, undefined]);
	expect([await inbox('show=undelivered'), await inbox()]).toEqual([[], [hung.opened[0]!.caseId]]);
});

it('hangs up on a mail server that trickles', async () => {
	const { db, events } = await witness(await freshLocation('sqlite'));
	const { port, trickling } = await tricklingServer('220 ready\r\n', '', '250-a moment\r\n');
	vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
	const sending = send(db, [newCase()], [email(port)]);
	const socket = await trickling;
	const closed = new Promise((resolve) => socket.on('close', resolve));
	vi.advanceTimersByTime(EMAIL_LIMIT_MS);

	expect((await sending).receipts).toMatchObject([
		{ error: expect.stringContaining('60 seconds') },
	]);
	await closed;
	expect(await events()).toEqual(['case_opened', 'case_undelivered']);
});

it('stops waiting for any channel before upkeep takes the sender for dead', async () => {
	const { db } = await witness(await freshLocation('sqlite'));
	const begun = Promise.withResolvers<void>();
	const endless = { channel: 'endless', send: () => new Promise<never>(() => begun.resolve()) };
	vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
	const sending = send(db, [newCase()], [endless, channel()]);
	await begun.promise;
	await vi.advanceTimersByTimeAsync(CHANNEL_LIMIT_MS);

	expect(await sending).toMatchObject({ delivered: true, receipts: [{ ok: false }, { ok: true }] });
	expect(CHANNEL_LIMIT_MS).toBeLessThan(SENDING_LIMIT_MS);
});
