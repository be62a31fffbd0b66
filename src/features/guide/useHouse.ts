import { useMemo } from 'preact/hooks';
import { address } from '../../browser/address';
import { useMirror } from '../../browser/address/useMirror';
import { useLive } from '../../browser/useLive';
import { useMyRules } from '../../components/rules-picker/useMyRules';
import type { HouseRules } from '../../content/guide';
import { formatRules, namesGame, parseRules, presets } from '../../engine/core';
import type { NotationError } from '../../engine/core';
import { withSeating } from '../../browser/address/seating';

export interface House extends HouseRules {
  /** Where the rules come from, unless they are the standard ones and the reader has no others. */
  readonly source?: 'linked' | 'mine';
  readonly error?: NotationError;
  /** These rules as a query, for a link that must show the same to anyone. */
  readonly query: string;
}

/** Only the part of the address that names rules, so that the rest can change without redrawing every board. */
function linkedRules(): string | undefined {
  const linked = parseRules(address.search);
  if (!linked.ok) return address.search;
  return namesGame(address.search) ? formatRules(linked.value) : undefined;
}

/** The rules of the page's link, or else the reader's own, or else the standard ones. */
export function useHouse(): House {
  const isMirrored = useMirror();
  const mine = useMyRules();
  const search = useLive(linkedRules, undefined);
  return useMemo(() => {
    const linked = search === undefined ? undefined : parseRules(search);
    const house = (rules = presets.standard): House => ({ rules, isMirrored, query: withSeating(formatRules(rules)) });
    if (!linked) return { ...house(mine), source: mine && 'mine' };
    if (!linked.ok) return { ...house(), error: linked.error };
    const isOwn = formatRules(mine ?? presets.standard) === search;
    return { ...house(linked.value), source: isOwn ? mine && 'mine' : 'linked' };
  }, [search, mine, isMirrored]);
}

/** A route of another page that follows house rules. It keeps to these, if they are anyone's choice. */
export const routeUnder = ({ source, isMirrored, query }: House, route: string): string =>
  source || isMirrored ? route.replace(/#|$/, `?${query}$&`) : route;
