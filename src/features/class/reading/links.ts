// Finds result links, as mail and chat programs leave them.
import { readQuery } from '../../../engine/core';
import { formatAssignment, readAssignment } from '../../../state/assignment/assignment';
import { isWhole, parseCode, tidyCode } from '../../../state/assignment/code';
import { senderOf, tidyName } from '../names';
import type { Part, Read, Refused } from './codes';

export function readLink(fragment: string): Read | Refused {
  const query = readQuery(fragment);
  const code = query.get('code')?.[0];
  const text = query.get('name')?.[0] ?? fragment;
  if (!code) return { cause: 'cutLink', text };
  const assignment = readAssignment(fragment);
  if (!assignment.ok) return { cause: 'changedLink', text };
  const coded = parseCode(assignment.value, code);
  if (typeof coded === 'string') return { cause: coded === 'cut' ? 'cutLink' : 'changedLink', text };
  const [name, by, count] = ['name', 'by', 'try'].map((key) => query.get(key)?.[0] ?? '');
  const maker = /^[\w-]{1,40}$/.test(by) && { sender: senderOf(by, tidyName(name)), try: parseInt(count) || 1 };
  return { ...coded, ...maker, sets: [formatAssignment(assignment.value)], name: tidyName(name) };
}

/** A mail filter may have rewritten the `#`. */
const RESULT_LINK = /\/teachers\/class\/?(?:\?[^\s#*]{0,300})?(?:[#*]|-23)([^\s#]*?\bcode=[a-z\d]*|[^\s#]*)/i;
const ASSIGNMENT_LINK = /\/set\/?\?([^\s#"<>]{0,2000}[^\s#"<>.,;)])/gi;
const ANY_LINK = /https?:\/\/[^\s",;]*/gi;
/** A result link inside another program's link, and that program's own parameters after it. */
const REDIRECTED = /((?:\/|%(?:25)?2F)teachers(?:\/|%(?:25)?2F)class(?:\/|%(?:25)?2F)?%(?:25)?23[^\s&"<>]*)[^\s"<>]*/gi;

const decode = (text: string): string => new URLSearchParams(`link=${text.replace(/\+/g, '%2B')}`).get('link') ?? '';

/** Proofpoint's version 2 writes `_` for a slash, and `-` where a link's escapes have `%`. */
const DASHED = /_teachers_class_?(?:-3F[\w.-]{0,300}?)?-23([\w.-]*)[^\s"<>]*/g;
/** Its version 3 writes `*` for a character, or `**` and a count for several, and lists them at the end in base 64. */
const STARRED = /(\/teachers\/class\/?\*[^\s"<>]{0,3000}?)__;((?:[\w-]{4})*(?:[\w-]{2,3})?)![^\s"<>]*/g;
const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function withoutStars(link: string, listed: string): string {
  const taken = [...atob(listed.replace(/-/g, '+').replace(/_/g, '/'))];
  return link.replace(
    /\*(?:\*(.))?/g,
    (_, count) => taken.splice(0, count ? BASE_64.indexOf(count) + 2 : 1).join('') || '*',
  );
}

const unescape = (text: string): string =>
  text
    .replace(/&amp;/g, '&')
    .replace(DASHED, (_, fragment: string) => `/teachers/class/#${decode(fragment.replace(/-/g, '%'))} `)
    .replace(STARRED, (_, link: string, listed: string) => `${withoutStars(link, listed)} `)
    .replace(REDIRECTED, (_, link: string) => {
      const once = decode(link);
      return `${once.includes('#') ? once : decode(once)} `;
    });

const hasWholeCode = (link: string): boolean =>
  isWhole(tidyCode(/code(?:=|(?:%|%25|-)3D)([a-z\d]{11,90})/i.exec(link)?.[1] ?? ''));

/** The longest link, inside a redirect, at 60 columns. */
const MOST_WRAPS = 24;

/** How many of the lines after this one hold the rest of a link that it begins. Only a whole code proves it. */
function wrapsAfter(lines: readonly string[], at: number): number {
  const end = lines[at].slice(-100).split(/\s/).at(-1) ?? '';
  if (!/https?:/i.test(lines[at].slice(lines[at].lastIndexOf(' ') + 1)) || hasWholeCode(end)) return 0;
  let link = end;
  for (const [place, line] of lines.slice(at + 1, at + MOST_WRAPS).entries()) {
    const [piece, ...rest] = line.slice(0, 200).split(/\s/);
    if (/^https?:/i.test(piece)) break;
    link = link.slice(-100) + piece;
    if (hasWholeCode(link)) return place + 1;
    if (rest.length > 0) break;
  }
  return 0;
}

/** The lines that hold anything, with each link whole and plain. */
export function linesOf(text: string): string[] {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^[>\s]+/, '').trimEnd())
    .filter(Boolean);
  const joined: string[] = [];
  for (let at = 0; at < lines.length;) {
    const next = at + wrapsAfter(lines, at) + 1;
    joined.push(unescape(lines.slice(at, next).join('')));
    at = next;
  }
  return joined;
}

/** Every other link is left out. */
export const splitAtLinks = (line: string): Part[] =>
  line.split(RESULT_LINK).map((piece, place) => (place % 2 ? readLink(piece) : piece.replace(ANY_LINK, ' ')));

/** The queries of links to assignments themselves. */
export const assignmentLinksIn = (text: string): string[] =>
  [...text.replace(/&amp;/g, '&').matchAll(ASSIGNMENT_LINK)].map(([, query]) => query);
