// What a request knows of the messaging provider that it came through.

export type Provider = 'evolution' | 'whatsappCloud' | 'chatwoot' | 'telegram';

/** Opens each notice in a chat, so that Conversation Gate knows one that comes back. */
export const NOTICE_MARK = '[Holdpoint]';

/** What a sending node needs to reply. It never holds a key or a server's address. */
export interface ReplyTo {
	provider: Provider;
	/** Evolution's JID, WhatsApp Cloud's number, Chatwoot's conversation or Telegram's chat. */
	to: string;
	/** Evolution's instance, WhatsApp Cloud's phone number ID, Chatwoot's account or Telegram's business connection. */
	account?: string;
}

export type MediaKind = 'audio' | 'image' | 'video' | 'document' | 'other';

/** A file in a message, with whichever of the two its provider fetches it by. */
export interface Media {
	kind: MediaKind;
	id?: string;
	url?: string;
}

/** A message that its provider accepted, and then could not deliver. */
export interface Bounce {
	id: string;
	to: string;
	error: string;
}

/** What a provider sends that is nobody's turn. */
export type NonMessage =
	'receipt' | 'reaction' | 'deletion' | 'group' | 'private_note' | 'echo' | 'provider_event';
