import type { JSX } from 'preact';
import type { Words } from '../../i18n';
import { playSettings } from '../../storage/game';
import { useSaved } from '../useSaved';
import { OPPONENTS } from './match';
import type { Opponent } from './match';
import { NAME_LIMIT } from './people';

interface Props {
  readonly t: Words;
  readonly opponent: Opponent;
  readonly onChange: (opponent: Opponent) => void;
}

const PLACES = [0, 1];

export function OpponentFields({ t, opponent, onChange }: Props): JSX.Element {
  const { names } = useSaved(playSettings);
  const rename = (place: number, name: string): void =>
    playSettings.update((settings) => ({
      ...settings,
      names: PLACES.map((each) => (each === place ? name : (settings.names.at(each) ?? ''))),
    }));

  return (
    <>
      <label class="field">
        <span>{t.play.opponent()}</span>
        <select value={opponent} onChange={({ currentTarget }) => onChange(OPPONENTS[currentTarget.selectedIndex])}>
          {OPPONENTS.map((name) => (
            <option value={name}>{t.play[name]()}</option>
          ))}
        </select>
      </label>
      {opponent === 'friend' &&
        PLACES.map((place) => (
          <label class="field">
            <span>{t.play.nameOf({ number: place + 1 })}</span>
            <input
              value={names.at(place) ?? ''}
              maxLength={NAME_LIMIT}
              autocomplete="off"
              onInput={({ currentTarget }) => rename(place, currentTarget.value)}
            />
          </label>
        ))}
    </>
  );
}
