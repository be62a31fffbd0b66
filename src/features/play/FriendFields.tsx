import type { JSX } from 'preact';
import type { Words } from '../../i18n';
import { Checkbox } from '../../components/ui/Checkbox';
import { TextField } from '../../components/ui/TextField';
import { NAME_LIMIT } from './people';

interface Props {
  readonly t: Words;
  readonly names: readonly string[];
  readonly onRename: (names: string[]) => void;
  /** Whether they sit face to face, and the way to change that. */
  readonly seating: readonly [boolean, (isFaceToFace: boolean) => void];
}

const PLACES = [0, 1];

/** What only two people need. */
export function FriendFields({ t, names, onRename, seating: [isFaceToFace, setFaceToFace] }: Props): JSX.Element {
  return (
    <>
      <Checkbox label={t.play.faceToFace()} isChecked={isFaceToFace} onChange={setFaceToFace} />
      {PLACES.map((place) => (
        <TextField
          label={t.play.nameOf({ number: place + 1 })}
          value={names.at(place) ?? ''}
          maxLength={NAME_LIMIT}
          onChange={(name) => onRename(PLACES.map((each) => (each === place ? name : (names.at(each) ?? ''))))}
        />
      ))}
    </>
  );
}
