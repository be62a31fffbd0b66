import type { JSX } from 'preact';
import type { Words } from '../../i18n';
import { TextField } from '../ui/TextField';
import { Select } from '../ui/Field';
import { OPPONENTS } from './match';
import type { Pairing } from './match';
import { NAME_LIMIT } from './people';

interface Props {
  readonly t: Words;
  readonly players: Pairing;
  readonly onChange: (players: Pairing) => void;
}

const PLACES = [0, 1];

export function OpponentFields({ t, players: { opponent, names }, onChange }: Props): JSX.Element {
  const rename = (place: number, name: string): void =>
    onChange({ opponent, names: PLACES.map((each) => (each === place ? name : (names.at(each) ?? ''))) });

  return (
    <>
      <Select
        label={t.play.opponent()}
        value={opponent}
        options={OPPONENTS}
        nameOf={(name) => t.play[name]()}
        onChange={(next) => onChange({ opponent: next, names })}
      />
      {opponent === 'friend' &&
        PLACES.map((place) => (
          <TextField
            label={t.play.nameOf({ number: place + 1 })}
            value={names.at(place) ?? ''}
            maxLength={NAME_LIMIT}
            onChange={(name) => rename(place, name)}
          />
        ))}
    </>
  );
}
