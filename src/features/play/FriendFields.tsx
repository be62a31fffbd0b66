import type { JSX } from 'preact';
import { Checkbox } from '../../components/ui/Checkbox';
import { TextField } from '../../components/ui/TextField';
import { useWords } from '../../components/ui/useWords';
import { NAME_LIMIT } from '../../components/game/people';

interface Props {
  readonly names: readonly string[];
  readonly onRename: (names: string[]) => void;
  /** Whether they sit face to face, and the way to change that. */
  readonly seating: readonly [boolean, (isFaceToFace: boolean) => void];
}

const PLACES = [0, 1];

/** What only two people need. */
export function FriendFields({ names, onRename, seating: [isFaceToFace, setFaceToFace] }: Props): JSX.Element {
  const t = useWords();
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
