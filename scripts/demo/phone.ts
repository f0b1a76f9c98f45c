// The customer's phone, as a page: it writes to the Evolution stand-in and shows what comes back.
import { html } from '../../lib/core/text/html';
import type { Evolution } from '../stand-ins/evolution';
import { type HttpAnswer, type HttpRequest, HttpStandIn } from '../stand-ins/http';

const NUMBER = '5511987650000';

const REFRESH = '<meta http-equiv="refresh" content="1">';

const STYLE = `
body { font: 15px/1.4 system-ui, sans-serif; max-width: 24rem; margin: 0 auto; padding: .5rem }
iframe { width: 100%; height: 65vh; border: 1px solid #ccc; border-radius: 12px; background: #efeae2 }
input { width: 100%; box-sizing: border-box; padding: .6rem; margin: .4rem 0 }
.chat { display: flex; flex-direction: column-reverse; height: 96vh; overflow-y: auto }
.chat p { max-width: 80%; margin: .2rem 0; padding: .4rem .6rem; border-radius: 8px; background: #fff; align-self: start; white-space: pre-wrap }
.chat .customer { background: #d9fdd3; align-self: end }`;

function page(head: string, content: { markup: string }): HttpAnswer {
	const body = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Phone</title>${head}<style>${STYLE}</style>${content.markup}`;
	return { headers: { 'content-type': 'text/html; charset=utf-8' }, body };
}

export class Phone extends HttpStandIn {
	constructor(private readonly evolution: Evolution) {
		super();
	}

	protected async handle({ method, path, body }: HttpRequest): Promise<HttpAnswer> {
		if (method === 'POST') {
			await this.send(body as { as?: string; text?: string });
			return { status: 303, headers: { location: '/' } };
		}
		if (path === '/notices') {
			const links = this.evolution.lines
				.filter(({ chat }) => chat !== NUMBER)
				.flatMap(({ text }) => /^https?:\S+$/m.exec(text) ?? []);
			const list = links.map(
				(link, at) => html`<a href="${link}" target="_blank">Case ${at + 1}</a> `,
			);
			return page(REFRESH, html`The reviewer was sent: ${list.length > 0 ? list : 'nothing yet'}`);
		}
		if (path === '/chat') {
			const lines = this.evolution.lines
				.filter(({ chat }) => chat === NUMBER)
				.map(
					({ from, text, isVoice }) =>
						html`<p class="${from}">${isVoice && '🎤 '}${from === 'staff' && 'Staff: '}${text}</p>`,
				);
			return page(REFRESH, html`<div class="chat">${lines.toReversed()}</div>`);
		}
		return page(
			'',
			html`<iframe src="/chat" title="The chat"></iframe>
				<form method="post">
					<input
						name="text"
						aria-label="Message"
						placeholder="Quero o reembolso de R$ 350 do pedido 48213"
						autofocus
					/>
					<button name="as" value="text">Send</button>
					<button name="as" value="voice">As a voice note</button>
					<button name="as" value="reaction">👍</button>
					<button name="as" value="staff">As the shop's staff</button>
				</form>
				<iframe src="/notices" title="The reviewer's phone" style="height: 4rem"></iframe>
				<p><small>Staff give the conversation back by writing #bot.</small></p>`,
		);
	}

	private async send({ as, text = '' }: { as?: string; text?: string }): Promise<void> {
		const { evolution } = this;
		if (as === 'reaction') await evolution.customerReacts(NUMBER, '👍');
		else if (!text.trim()) return;
		else if (as === 'voice') await evolution.customerSpeaks(NUMBER, text);
		else if (as === 'staff') await evolution.staffWrites(NUMBER, text);
		else await evolution.customerWrites(NUMBER, text);
	}
}
