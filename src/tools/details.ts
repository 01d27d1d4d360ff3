import { fold, tidy } from '../page/words.ts';

/** One line of "my details". */
export interface Detail {
  label: string;
  value: string;
}

export const MAX_DETAILS = 200;

/** Labels that mean the same. Only a whole label counts, so that "Company name" never gets the user's name. */
const SYNONYMS = [
  'name|full name|first and last name|nom complet|nombre completo|vollstandiger name',
  'first name|firstname|given name|given names|forename|vorname|prenom|nombre',
  'last name|lastname|surname|family name|nachname|nom de famille|apellido|apellidos',
  'email|e mail|mail|email address|e mail address|e mail adresse|courriel|correo electronico',
  'phone|phone number|phone no|telephone|telephone number|tel|mobile|mobile number|mobile phone|cell phone|contact number|telefon|telefonnummer|telefono',
  'address|street|street address|address line 1|address 1|strasse|straße|straße und hausnummer|adresse|direccion',
  'address line 2|address 2|apartment|apt suite',
  'city|town|town city|city town|town or city|locality|stadt|ort|ville|ciudad',
  'state|province|region|county|state province|state region|bundesland',
  'postcode|post code|postal code|zip|zip code|zipcode|zip postal code|plz|postleitzahl|code postal|codigo postal',
  'country|country region|country or region|land|pays|pais',
  'company|company name|organisation|organization|employer|firma|entreprise|empresa',
  'date of birth|birth date|birthdate|birthday|dob|geburtsdatum|date de naissance|fecha de nacimiento',
  'website|web site|homepage|home page',
].map((labels) => labels.split('|'));
const PADDING = /\b(your|my|please|enter|confirm|repeat|required|optional|billing|shipping|delivery|ihre?|votre)\b/g;

function meaningOf(label: string): string {
  const bare = tidy(fold(label.replace(/\(.*?\)/g, '')).replace(PADDING, ''));
  return SYNONYMS.find((labels) => labels.includes(bare))?.[0] ?? bare;
}

/** The value for a field that goes by these labels. A name is joined from its parts, or split if it has just two. */
export function valueFor(labels: string[], details: Detail[]): string | undefined {
  const exact = details.find(({ label }) => labels.some((each) => fold(each) === fold(label)));
  if (exact) return exact.value;
  const known = new Map(details.map(({ label, value }) => [meaningOf(label), value]));
  const words = known.get('name')?.split(' ') ?? [];
  const derived: Record<string, string | undefined> = {
    name:
      known.has('first name') && known.has('last name')
        ? `${known.get('first name')} ${known.get('last name')}`
        : undefined,
    ...(words.length === 2 && { 'first name': words[0], 'last name': words[1] }),
  };
  const meanings = labels.map(meaningOf).filter(Boolean);
  return meanings.map((meaning) => known.get(meaning) ?? new Map(Object.entries(derived)).get(meaning)).find(Boolean);
}

function fromJson(value: unknown, label = ''): Detail[] {
  if (value === null || value === '') return [];
  if (typeof value !== 'object') return [{ label: label.replace(/([a-z])([A-Z])/g, '$1 $2'), value: String(value) }];
  if ('label' in value && 'value' in value) return fromJson(value.value, String(value.label));
  return Object.entries(value).flatMap(([key, inner]) => fromJson(inner, Array.isArray(value) ? label : key));
}

/** Reads a JSON object, or lines of `label: value`. Throws a message that names the line that is wrong. */
export function parseDetails(text: string): Detail[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({ line: line.trim(), number: index + 1 }));
  const filled = lines.filter(({ line }) => line && !line.startsWith('#'));
  const details = /^\s*[{[]/.test(text)
    ? fromJson(JSON.parse(text))
    : filled.flatMap(({ line, number }, index) => {
        const [, label, value] = /^(.+?)\s*[:=\t：]\s*(.*)$/.exec(line) ?? [];
        // A first line on its own is a title.
        if (!label && index > 0) throw new Error(`Line ${number} should be a label, a colon and a value.`);
        return label && value ? [{ label, value }] : [];
      });
  if (details.length > MAX_DETAILS)
    throw new Error(`There are ${details.length} details, and the limit is ${MAX_DETAILS}.`);
  if (details.length === 0 && filled.length === 1 && !/[:{[]/.test(text))
    throw new Error('Line 1 should be a label, a colon and a value.');
  const twin = details.find((detail) =>
    details.some((other) => fold(other.label) === fold(detail.label) && other.value !== detail.value),
  );
  if (twin) throw new Error(`"${twin.label}" has two values. Keep one, or give them different labels.`);
  return details;
}
