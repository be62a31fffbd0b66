// What the teacher's database holds.
import type { Learner } from '../records/device';
import type { Shelf } from '../shelf';

/** One run of one assignment, as it reached the teacher. */
export interface HandIn {
  /** The run's id. */
  readonly run: string;
  /** The assignment's link parameters. */
  readonly set: string;
  /** As in the code. */
  readonly marks: string;
  /** In milliseconds. A row of version 1 has its place in the class, so those keep their order and come first. */
  readonly received: number;
  /** The learner who made it: the link's `by`, a space, and the name that they typed. A bare code has none. */
  readonly sender?: string;
  /** Which of that learner's runs of the assignment it is, from 1. */
  readonly try?: number;
}

export interface Attempt extends HandIn {
  readonly pupil: string;
  /** When the teacher last said whose it is, or 0. */
  readonly changed: number;
  /** A pair's card is two attempts, and this is the second. */
  readonly isPartner?: boolean;
}

/** It belongs to no pupil yet. */
export interface Waiting extends HandIn {
  /** What it came with. May be empty. */
  readonly name: string;
  /** The pasted line that it stood in. */
  readonly context?: string;
}

export interface Pupil {
  readonly id: string;
  /** First name first. May be empty. */
  readonly name: string;
  /** Empty unless the teacher's list said which part that is. */
  readonly surname: string;
  /** Other names that they hand in under. */
  readonly aliases: readonly string[];
  /** The `seatKey` that they had before each move or merge, so that an old backup cannot make a second of them. */
  readonly formerSeats?: readonly string[];
  /** 0 for one who was made from rows of version 1, until the teacher changes them. */
  readonly changed: number;
}

/** Where a pupil is. */
export interface Seat {
  readonly classId: string;
  readonly pupilId: string;
}

export interface Class {
  readonly id: string;
  /** Empty until the teacher names it. */
  readonly name: string;
  /** The teacher has given a list, so a name that is not on it makes no pupil. */
  readonly hasList: boolean;
  readonly isBySurname: boolean;
  readonly changed: number;
  readonly pupils: readonly Pupil[];
  /** Of a pupil's attempts at one assignment, the last is the one that counts. */
  readonly attempts: readonly Attempt[];
}

/** The part that a backup holds. */
export interface Classes {
  readonly classes: readonly Class[];
  readonly waiting: readonly Waiting[];
}

export interface DeletedLearner {
  readonly kind: 'learner';
  readonly at: number;
  readonly learner: Learner;
  readonly records: Shelf;
}

export interface DeletedClass {
  readonly kind: 'class' | 'pupil';
  readonly at: number;
  /** For a pupil, their class with nobody else in it. */
  readonly content: Class;
}

export type Deleted = DeletedLearner | DeletedClass;

export interface Lock {
  /** A hash of the PIN. Absent if the teacher has said that students do not use the device. */
  readonly pin?: number;
  /** When someone said that the PIN was forgotten. */
  readonly forgotten?: number;
}

export interface Classroom extends Classes {
  /** What can still be brought back, latest first. No two have the same `at`. */
  readonly deleted: readonly Deleted[];
  /** Absent until the teacher has said who uses the device. */
  readonly lock?: Lock;
  /** New with each change that is saved. */
  readonly revision?: string;
}

/** A function of the data, and of a time that no other change has. */
export type Change = (data: Classroom, now: number) => Classroom;
