import { clock } from '../../text/phrasing';
import type * as en from '../en';

export const conversations: typeof en.conversations = {
	noConversation: 'El ID de la conversación está vacío, así que no se sabe de quién es el mensaje.',
	longId: (length, limit) =>
		`El ID de la conversación tiene ${length} caracteres; el límite es ${limit}.`,
	withoutText: '(mensaje sin texto)',
	noText: 'El mensaje no tiene texto, así que podría estar pidiendo a una persona.',
	longMessage: (length, limit) => `El mensaje tiene ${length} caracteres; el límite es ${limit}.`,
	asked: 'El cliente pidió hablar con una persona.',
	onTheWay: 'Claro. Paso la conversación a alguien de nuestro equipo.',
	redelivered: 'Ya llegó un mensaje con este ID, así que no se responde otra vez.',
	held: (by, until) =>
		`${by ?? 'Una persona'} tiene esta conversación hasta que la devuelva, o hasta ${clock(until)}.`,
	free: 'Ninguna persona tiene esta conversación, y el cliente no pidió una.',
	notePrompt: (note) =>
		`Alguien del equipo atendió esta conversación y te la devolvió con esta nota:\n${note}`,
	notMessages: {
		receipt: 'Esto es una confirmación de entrega o de lectura, no un mensaje.',
		reaction: 'Una reacción o un sticker no necesita respuesta.',
		deletion: 'Se borró un mensaje.',
		group: 'El agente no responde en grupos.',
		private_note: 'Esto es una nota privada, que el cliente no vio.',
		echo: 'Esto es el eco de un mensaje del propio workflow.',
		provider_event: 'Esto es un aviso del proveedor, no un mensaje.',
	},
	joined: 'Llegaron más mensajes justo después de este, y se responden todos juntos.',
	toTranscribe: 'El mensaje tiene un archivo que hay que transcribir antes.',
	heldBack:
		'Una persona tomó la conversación mientras esto iba en camino, así que no se envía nada.',
	editPrompt: 'El cliente editó un mensaje anterior. Este es el nuevo texto.',
	filePrompt: 'El cliente también envió un archivo. Si no recibiste su contenido, no lo adivines.',
	released: 'La conversación volvió al agente.',
	notHeld: 'Nadie tenía esta conversación. Si alguien debía tenerla, revisa el ID y el Scope.',
	replyRecorded: 'El cliente recibió una respuesta.',
	stateSet: (state) => `El estado de la conversación es "${state}".`,
	noState: 'El estado está vacío, así que la conversación conserva el que tenía.',
	finished: 'La conversación ha terminado.',
};
