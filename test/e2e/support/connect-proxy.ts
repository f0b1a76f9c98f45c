import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Duplex, pipeline } from 'node:stream';
import tls from 'node:tls';
import { LOOPBACK } from '../../../scripts/host/ports';

async function portOf(server: Server) {
	await once(server.listen(0, LOOPBACK), 'listening');
	return (server.address() as AddressInfo).port;
}

function join(client: Duplex, port: number) {
	pipeline(client, connect(port, LOOPBACK), client, () => {});
}

/** Serves a stand-in over TLS at `host`, and starts a CONNECT proxy that leads there and nowhere else. */
export async function behindConnectProxy(standInUrl: string) {
	const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-proxy-'));
	const request = `req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key -out cert -subj /CN=stand-in -addext subjectAltName=IP:${LOOPBACK},DNS:localhost`;
	execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });
	const [key, cert] = ['key', 'cert'].map((name) => readFileSync(path.join(folder, name)));
	const secure = tls.createServer({ key, cert }, (client) =>
		join(client, Number(new URL(standInUrl).port)),
	);
	const securePort = await portOf(secure);
	const host = `${LOOPBACK}:${securePort}`;

	const asked: unknown[] = [];
	const proxy = createServer().on('connect', ({ url }, client) => {
		asked.push(url);
		if (url !== host) return void client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
		client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
		join(client, securePort);
	});
	return {
		host,
		asked,
		env: {
			HTTPS_PROXY: `http://${LOOPBACK}:${await portOf(proxy)}`,
			NODE_EXTRA_CA_CERTS: path.join(folder, 'cert'),
		},
		[Symbol.dispose]() {
			for (const server of [secure, proxy]) server.close();
			rmSync(folder, { recursive: true });
		},
	};
}
