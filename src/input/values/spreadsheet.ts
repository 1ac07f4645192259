/** The pattern of an error in a cell, as Excel and LibreOffice write it in several languages. */
export const SPREADSHEET_ERROR = String.raw`#(?:N/?[ADV]\b|Н/Д|[¡¿]?[A-ZА-ЯÜ/0]+[!?])|Err:5\d\d`;
