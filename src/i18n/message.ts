/** A whole sentence with `{placeholders}`. Where a number changes its grammar, that number is `count`. */
export type Message = string | ({ readonly other: string } & { readonly [Form in Intl.LDMLPluralRule]?: string });

export type Section = Readonly<Record<string, Message>>;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type FactNames<M> = M extends string ? Placeholders<M> : Placeholders<M[keyof M]> | 'count';
type Facts<M> = Readonly<Record<FactNames<M>, string | number>>;

/** A section's messages as functions that demand their placeholders. */
export type Speaking<S> = {
  readonly [Key in keyof S]: [FactNames<S[Key]>] extends [never] ? () => string : (facts: Facts<S[Key]>) => string;
};

/** The same keys as an English section. `npm run languages` compares the placeholders. */
type Translation<S> = { readonly [Key in keyof S]: Message };

export function formatMessage(
  message: Message,
  facts: Readonly<Record<string, string | number>>,
  plurals: Intl.PluralRules,
): string {
  const text = typeof message === 'string' ? message : (message[plurals.select(Number(facts.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(facts[name]));
}

export type SpokenSections<Sections> = { readonly [Name in keyof Sections]: Speaking<Sections[Name]> };
export type Translations<Sections> = { readonly [Name in keyof Sections]: Translation<Sections[Name]> };
