import type { Translated } from '../language';
import { foldedWords } from './words';

/** Each group is a word's plain form, then the forms that no stemmer leads back to it. */
function formsOf(groups: string): ReadonlyMap<string, string> {
	return new Map(
		groups.split(',').flatMap((group) => {
			const [plain = '', ...forms] = foldedWords(group);
			return forms.map((form) => [form, plain] as const);
		}),
	);
}

export const IRREGULAR_FORMS: Translated<ReadonlyMap<string, string>> = {
	en: formsOf(`
		become became, begin began begun, break broke broken, bring brought, build built, buy bought,
		catch caught, choose chose chosen, come came, deal dealt, die died dies dying, draw drew drawn,
		drive drove driven, eat ate eaten, fall fell fallen, feel felt, fight fought, find found,
		fly flew flown, forget forgot forgotten, freeze froze frozen, give gave given, grow grew grown,
		hear heard, hide hid hidden, hold held, keep kept, lead led, leave left, lend lent, lose lost,
		meet met, pay paid, rise rose risen, run ran, say said, see saw seen, seek sought, sell sold,
		send sent, show shown, sing sang sung, speak spoke spoken, spend spent, stand stood,
		steal stole stolen, stick stuck, teach taught, tear tore torn, think thought, throw threw thrown,
		understand understood, wear wore worn, withdraw withdrew withdrawn, write wrote written,
		child children, foot feet, life lives, man men, person people, tooth teeth, woman women,
		2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve`),
	pt: formsOf(`
		abrir aberto aberta, cobrir coberto coberta, escrever escrito escrita, pedir peço,
		perder perco, trazer traz trouxe trouxeram, vir vem veio vieram, ver visto viu, sair sai saiu,
		incluir inclui incluso inclusa, obter obtém obteve obtido, manter mantém manteve mantido,
		conter contém contido, compor compõe compõem composto composta, propor propõe propôs proposto,
		mês meses, país países, lei leis,
		2 dois duas, 3 três, 4 quatro, 5 cinco, 6 seis, 7 sete, 8 oito, 9 nove, 10 dez, 11 onze, 12 doze`),
	es: formsOf(`
		abrir abierto abierta, cubrir cubierto cubierta, escribir escrito escrita, pedir pido pide pidió,
		perder pierdo pierde, traer traje trajo, venir viene vienen, ver visto vio, salir salgo,
		incluir incluye incluyen, obtener obtengo obtiene obtuvo, contener contiene contienen,
		elegir elijo elige, empezar empieza, comenzar comienza, encontrar encuentro encuentra,
		morir muere murió muerto, probar pruebo, renovar renueva, seguir sigo sigue, servir sirve,
		mes meses, país países, ley leyes,
		2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis, 7 siete, 8 ocho, 9 nueve, 10 diez, 11 once, 12 doce`),
};
