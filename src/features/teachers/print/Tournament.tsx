import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { address } from '../../../browser/address';
import { useOpeningSearch } from '../../../browser/useLive';
import { Button } from '../../../components/ui/Button';
import { Field } from '../../../components/ui/Field';
import { Alert } from '../../../components/ui/Notice';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { readQuery } from '../../../engine/core';
import { FEWEST_PLAYERS, MOST_PLAYERS, groupSizes, roundsFor } from './roundRobin';
import './tournament.css';
import '../../../components/print/worksheet.css';

function GroupSheet({ size, group, translated }: { size: number; group: number; translated: string }): JSX.Element {
  const t = useWords();
  const players = Array.from({ length: size }, (_, index) => index + 1);
  const rounds = roundsFor(size);
  return (
    <section class="sheet tournament">
      <h2>{t.tournament.group({ number: group })}</h2>
      <p>{t.tournament.directions()}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.tournament.player()}</th>
            {rounds.map((_, round) => (
              <th scope="col">{t.tournament.round({ number: round + 1 })}</th>
            ))}
            <th scope="col">{t.tournament.total()}</th>
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr>
              <th scope="row">{`${player}.`}</th>
              {rounds.map((pairs) => {
                const [first, second] = pairs.find((pair) => pair.includes(player)) ?? [];
                const other = first === player ? second : first;
                if (other === undefined) return <td>{t.tournament.rests()}</td>;
                return (
                  <td>
                    {t.tournament.against({ number: other })}
                    {first === player && <strong>{t.tournament.starts()}</strong>}
                  </td>
                );
              })}
              <td />
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t.tournament.tie()}</p>
      {translated && <p class="translated">{translated}</p>}
    </section>
  );
}

export const Tournament = withLocale(function Tournament({ translated }: { translated: string }): JSX.Element {
  const t = useWords();
  const [typed, setTyped] = useState('6');
  const search = useOpeningSearch();
  useLayoutEffect(
    () =>
      setTyped(
        readQuery(search ?? '')
          .get('players')?.[0]
          .trim() ?? '6',
      ),
    [search],
  );
  const players = Number(typed);
  const isValid = Number.isInteger(players) && players >= FEWEST_PLAYERS && players <= MOST_PLAYERS;
  const change = (text: string): void => {
    setTyped(text);
    address.replace({ search: String(new URLSearchParams({ players: text })) });
  };
  return (
    <div>
      <div class="screen-only with-script">
        <div class="actions tournament-tools">
          <Field label={t.tournament.players()}>
            <input
              type="number"
              inputMode="numeric"
              min={FEWEST_PLAYERS}
              max={MOST_PLAYERS}
              value={typed}
              onInput={({ currentTarget }) => change(currentTarget.value)}
            />
          </Field>
          <Button look="main" isDisabled={!isValid} onClick={() => print()}>
            {t.worksheet.print()}
          </Button>
        </div>
        <Alert>{!isValid && t.tournament.badCount({ least: FEWEST_PLAYERS, most: MOST_PLAYERS })}</Alert>
      </div>
      {isValid &&
        groupSizes(players).map((size, index) => <GroupSheet size={size} translated={translated} group={index + 1} />)}
    </div>
  );
});
