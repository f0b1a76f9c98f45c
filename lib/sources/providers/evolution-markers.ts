// Evolution's own n8n integration writes files and ads into the text, as "imageMessage|ID|caption".
import type { MediaKind } from '../../core/types/message';
import type { Content } from './incoming';

const FILE = /^(audio|image|video|document)(?:WithCaption)?Message\|([^|\n]*)\|?/gm;
const AD = /(?:^|\n)externalAdReplyBody\|/;
/** Where the transcription failed, Evolution writes what it got in its place. */
const TRANSCRIPT = /^\[audio\](?: +(?:null|undefined)$| *)/gm;

export function readMarkers(marked: string): Content & { ad?: string } {
	const [said = '', ...ad] = marked.split(AD);
	const [, kind, file = ''] = [...said.matchAll(FILE)][0] ?? [];
	const text = said.replace(FILE, '').replace(TRANSCRIPT, '').trim() || undefined;
	const source = file.startsWith('http') ? { url: file } : { id: file };
	const media = kind ? { kind: kind as MediaKind, ...source } : undefined;
	return { text, media, ad: ad.join('\n').trim() || undefined };
}
