import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

const query = (text: string) => {
	const message = Buffer.from(`Q\0\0\0\0${text}\0`);
	message.writeInt32BE(message.length - 1, 1);
	return message;
};

/** A pooler in transaction mode at its worst: after each transaction, the session is a new one. */
export async function behindPooler(databaseUrl: string) {
	const url = new URL(databaseUrl);
	const port = Number(url.port);
	const pooler = createServer((client) => {
		const server = connect(port, url.hostname);
		client.on('error', () => server.destroy()).pipe(server);
		server.on('error', () => client.destroy()).on('close', () => client.destroy());
		let unread = Buffer.alloc(0);
		let isResetting = false;
		server.on('data', (chunk: Buffer) => {
			unread = Buffer.concat([unread, chunk]);
			while (unread.length > 4 && unread.length > unread.readInt32BE(1)) {
				const message = unread.subarray(0, unread.readInt32BE(1) + 1);
				unread = unread.subarray(message.length);
				const type = message.toString('latin1', 0, 1);
				if (type === 'K') message.writeInt32BE(1, 5);
				if (type === 'Z' && message.toString('latin1', 5) === 'I') {
					isResetting = !isResetting;
					if (isResetting) server.write(query('discard all'));
				}
				if (!isResetting) client.write(message);
			}
		});
	});
	await once(pooler.listen(0, url.hostname), 'listening');
	onTestFinished(() => void pooler.close());
	url.port = String((pooler.address() as AddressInfo).port);
	return url.href;
}
