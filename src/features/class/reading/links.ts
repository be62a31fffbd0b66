// Finds result links, as mail and chat programs leave them.
import { readQuery } from '../../../engine/core';
import { formatAssignment, readAssignment } from '../../../state/assignment/assignment';
import { isWhole, parseCode, tidyCode } from '../../../state/assignment/code';
import { tidyName } from '../names';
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
  return { ...coded, sets: [formatAssignment(assignment.value)], name: tidyName(query.get('name')?.[0] ?? '') };
}

const RESULT_LINK = /\/teachers\/class\/?(?:\?[^\s#]{0,300})?#([^\s#]*?\bcode=[a-z\d]*|[^\s#]*)/i;
const ASSIGNMENT_LINK = /\/set\/?\?([^\s#"<>]{0,2000}[^\s#"<>.,;)])/gi;
const ANY_LINK = /https?:\/\/[^\s",;]*/gi;
/** A result link inside another program's link, and that program's own parameters after it. */
const REDIRECTED = /((?:\/|%(?:25)?2F)teachers(?:\/|%(?:25)?2F)class(?:\/|%(?:25)?2F)?%(?:25)?23[^\s&"<>]*)[^\s"<>]*/gi;

const decode = (text: string): string => new URLSearchParams(`link=${text.replace(/\+/g, '%2B')}`).get('link') ?? '';

const unescape = (text: string): string =>
  text.replace(/&amp;/g, '&').replace(REDIRECTED, (_, link: string) => {
    const once = decode(link);
    return `${once.includes('#') ? once : decode(once)} `;
  });

const hasWholeCode = (link: string): boolean =>
  isWhole(tidyCode(/code(?:=|%(?:25)?3D)([a-z\d]{11,90})/i.exec(link)?.[1] ?? ''));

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
