import Heading from '../../components/prose/Heading.astro';
import Link from '../../components/prose/Link.astro';
import Exercise from './Exercise.astro';
import Explorer from './Explorer.astro';
import Game from './Game.astro';
import GoodToKnow from './GoodToKnow.astro';
import OpeningsChart from './OpeningsChart.astro';
import Presets from './Presets.astro';
import Recap from './Recap.astro';
import RuleFinder from './RuleFinder.astro';
import Show from './Show.astro';
import StonesTable from './StonesTable.astro';

/** What MDX prose may use without importing it. */
export const proseComponents = {
  a: Link,
  Exercise,
  Explorer,
  Game,
  GoodToKnow,
  Heading,
  OpeningsChart,
  Presets,
  Recap,
  RuleFinder,
  Show,
  StonesTable,
};
