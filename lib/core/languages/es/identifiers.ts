import type * as en from '../en';

export const identifiers: typeof en.identifiers = {
	always: 'identificador',
	withDigit:
		'codigo numero referencia pedido orden folio factura cuenta reserva cupon contrato dni nif rut cuit rfc cedula',
	phones: 'telefono movil celular',
	addresses: 'correo para destinatario',
	never: 'nuevo nueva monto importe precio fecha hora cantidad',
	stock: 'principal predeterminado todos ninguno nuevo',
	invented: (fields) =>
		`Ni el cliente, ni una herramienta, ni la entrada del agente dio ${fields}.`,
};
