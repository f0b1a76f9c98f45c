import { expect, test } from 'vitest';
import { conversationLanguage, detectLanguage } from '../../lib/core/languages/detect';

const MESSAGES = {
	en: ['hi', 'Thanks!', 'where is my order', 'My name is João Conceição', "It didn't arrive"],
	pt: ['oi', 'Bom dia', 'cadê meu pedido', 'vcs entregam em BH?', 'QUERO CANCELAR', 'não'],
	es: ['hola', 'Buenos días', '¿Cuánto?', 'no me llego el paquete', 'quiero cancelar', 'gracias'],
};

test.each(Object.entries(MESSAGES))('short messages in %s', (language, messages) => {
	for (const text of messages) expect(detectLanguage(text), text).toBe(language);
});

test.each(['ok', '48213', 'no', 'por favor', '👍', '', 'ana@the.shop', 'Conceição', 'SKU-12 XL'])(
	'"%s" is in no language',
	(text) => expect(detectLanguage(text)).toBeUndefined(),
);

test('a conversation keeps its language until the customer clearly changes it', () => {
	const chat = ['Oi, quero trocar um tênis', 'ok', '48213', 'thanks', 'Nike Air One'];
	expect(conversationLanguage(chat)).toBe('pt');
	expect(conversationLanguage([...chat, 'Sorry, can we talk in English?'])).toBe('en');
	expect(conversationLanguage(['hola', 'ok'])).toBe('es');
	expect(conversationLanguage(['ok'])).toBeUndefined();
});
