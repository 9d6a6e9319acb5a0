// Written by scripts/page_types.py from /openapi.json. To change it, edit table/protocol.py or a route.

export type Aid = {
  name: string;
  on: boolean;
};

export type AnalysisBoard = {
  frame: Frame;
  reference: any;
  position: string;
  ending: Sentence[] | null;
  record: any;
};

export type Batch = {
  seat: number;
  moves: string[];
  counter: number;
  id: string;
};

export type BestLine = {
  moves: string[];
  frames: Frame[];
  chance: number;
  verdict: LineForecast | null;
  reason?: Sentence;
};

export type BestLines = {
  lines: BestLine[];
  bot_status?: Sentence;
};

export type BoardDevice = {
  device: number;
  round: number;
  board: number;
};

export type BoardResult = {
  round: number;
  board: number;
  result: "first" | "second" | "draw" | "first_by_forfeit" | "second_by_forfeit" | "none" | null;
};

export type BrokenRule = {
  rule: Sentence;
};

export type CardOptions = {
  options?: Record<string, any>;
};

export type Chances = {
  chances: number[];
  bot_status?: Sentence;
};

export type ChancesQuery = {
  options?: Record<string, any>;
  position?: string | null;
  moves?: string[];
  following?: string[];
};

/** `most_bytes` is the largest request that the server takes, and `most_file_bytes` the largest file to upload. */
export type CheckedComponents = {
  contents: Record<string, any>;
  summaries: Record<string, Sentence>;
  preview: any;
  verdicts: PlayabilityEntry[];
  most_bytes: number;
  most_file_bytes: number;
};

export type CheckedPosition = {
  position: string;
  to_move: number[];
};

export type Claim = {
  seat: number;
  name?: string;
  player?: string | null;
};

/** The frame is the one before the decision, as its seat saw it. */
export type CoachMoment = {
  frame: Frame;
  played: ExplainedMoves;
  better: ExplainedMoves;
};

export type CoachMoments = {
  judged: number;
  moments: CoachMoment[];
};

export type Code = {
  code: string;
};

export type ComponentEntry = {
  name: string;
  formats: string[];
  pictures: boolean;
};

export type ComponentSetEntry = {
  folder: string;
  parts: ComponentEntry[];
};

export type Consent = {
  seat: number;
  agree: boolean;
};

export type Contents = {
  contents: any;
};

export type DeviceUse = {
  device: number;
  used: boolean;
};

export type Draft = {
  seat: number;
  moves?: string[];
};

export type Empty = {
};

export type EncodedFile = {
  file: string;
};

export type Entered = {
  revision: number;
  already: string[];
};

export type EntrantMistakes = {
  person: number;
  games: number;
  kinds: MistakeKind[];
};

export type ErrorDetails = {
  code: string;
  message: string;
  text: Sentence;
  faults?: Sentence[];
};

export type ExplainedMoves = {
  moves: string[];
  reason: Sentence;
};

export type Export = {
  components?: Record<string, any>;
  format: string;
  language?: "en" | "fr";
};

export type FeatureList = {
  features: string[];
};

export type ForBoard = {
  round: number;
  board: number;
};

export type ForDevice = {
  device: number;
};

export type ForRound = {
  round: number;
};

export type ForSeat = {
  seat: number;
};

export type ForTable = {
  table: string;
};

export type Frame = {
  ply: number;
  events: GameEvent[];
  seat: number | null;
  to_move: number[];
  outcome: GameOutcome | null;
  scene?: any;
  views: Record<string, SeatView>;
};

export type Frames = {
  frames: Frame[];
};

/** `box` lists the components that an owner may replace. `levels` go from easy to hard.

`ladder` has all the rungs of strength from `beginner` up, and none if the game has no choices. */
export type GameEntry = {
  players: number[];
  options: Record<string, OptionForm[]>;
  presets: Record<string, Record<string, Record<string, any>>>;
  id: string;
  age: number;
  minutes: number;
  default_players: number;
  box: ComponentSetEntry | null;
  secrets: boolean;
  choices: boolean;
  open_hands: boolean;
  aids: Record<string, boolean | "phone">;
  table_presets: Record<string, string>;
  person_seat: number | null;
  solved: boolean;
  pages: string[];
  levels: string[];
  ladder: string[];
  coach: boolean;
  moments: boolean;
  puzzles: boolean;
  own_bots: string[];
};

export type GameEvent = {
  kind: string;
  data: any;
  reveals: boolean;
  line: Sentence | null;
  private?: PrivateEvent;
};

export type GameList = {
  games: GameEntry[];
};

export type GameOutcome = {
  winners: number[];
  scores: number[] | null;
  reason: string;
  truncated: boolean;
};

/** `beaten` are the levels beaten without help, and `next` is the suggested opponent. */
export type GameProgress = {
  played: number;
  won: number;
  drawn: number;
  lost: number;
  beaten: string[];
  next: string | null;
};

export type Handover = {
  seat: number;
  host?: boolean;
};

export type Health = {
  status: "ok";
};

export type Hint = {
  moves: string[];
  reason: Sentence | null;
};

export type Illustration = {
  pictures?: Record<string, string>;
  components?: Record<string, any>;
};

/** How many `players` and `games` came in, how many games were `known`, and why the first `refused` one was.

The page merges the rest: the file's `settings` by player, and what it holds for the `browser`. */
export type ImportedCollection = {
  players: number;
  games: number;
  known: number;
  refused: number;
  reason: Sentence | null;
  settings: Record<string, Record<string, any>>;
  browser: Record<string, any>;
};

export type InvitationLink = {
  url: string;
  qr: string;
};

export type Joined = {
  revision: number;
  id: string;
};

export type LanguageCode = "en" | "fr";

export type LessonList = {
  games: string[];
};

export type LessonMoves = {
  moves: string[];
};

export type LessonOutline = {
  steps: StepOutline[];
};

export type LineForecast = {
  winner: number | null;
  plies: number | null;
  exact: boolean;
};

export type LinesQuery = {
  options?: Record<string, any>;
  position?: string | null;
  moves?: string[];
  deep?: boolean;
};

export type Links = {
  code: string;
  links: InvitationLink[];
  can_open: boolean;
};

/** All that is listed of a table if it is `damaged`. */
export type ListEntry = {
  id: string;
  game: string;
  updated: number;
  finished: boolean;
  damaged?: boolean;
};

export type ListedRoom = {
  id: string;
  code: string;
  host: boolean;
  updated: number;
  faces: (string | null)[];
};

/** A table is `uploaded` if it came from a record file, and `elsewhere` if only a player's other device keeps it. */
export type ListedTable = {
  id: string;
  game: string;
  updated: number;
  finished: boolean;
  damaged?: boolean;
  options: Record<string, any>;
  custom: boolean;
  plies: number;
  to_move: number[];
  outcome: GameOutcome | null;
  seats: SeatStatus[];
  hints: number;
  shared: boolean;
  uploaded: boolean;
  elsewhere: boolean;
};

export type LogEntry = {
  ply: number;
  events: GameEvent[];
};

export type Message = Snapshot | Update | MoveAnswer | Trouble | Reaction | SocketRefusal | Signal;

/** Made `count` times in so many `games`. An example is the move after `ply` moves at `table`. */
export type MistakeKind = {
  kind: string;
  label: Sentence;
  count: number;
  games: number;
  table: string;
  ply: number;
};

/** The coach has `reviewed` so many of the finished `games`. */
export type MistakeSummary = {
  entrants: EntrantMistakes[];
  reviewed: number;
  games: number;
  working: boolean;
  failed: boolean;
};

export type MoveAnswer = {
  type: "answer";
  id: string | null;
  revision?: number;
  error?: ErrorDetails;
};

export type NewEntrants = {
  text?: string;
  people?: number[];
};

/** `hints`, `takebacks` and `coach` say whether each is allowed. */
export type NewManners = {
  turn_seconds?: number | null;
  clock_seconds?: number | null;
  increment_seconds?: number;
  hints?: boolean;
  takebacks?: boolean;
  coach?: boolean;
};

export type NewPlayer = {
  name?: string;
  face: string;
};

export type NewReaction = {
  seat: number;
  name: "nudge" | "clap" | "thumb" | "surprised" | "thinking" | "heart" | "handshake";
};

export type NewRoomGame = {
  game: string;
  options?: Record<string, any>;
  open_hands?: boolean;
  aids?: Record<string, boolean>;
  players: number;
  people?: (number | null)[] | null;
  level?: string;
  manners?: NewManners;
};

export type NewSeat = {
  who: string;
  name?: string;
  player?: string | null;
};

export type NewTable = {
  game: string;
  seats: NewSeat[];
  options?: Record<string, any>;
  open_hands?: boolean;
  aids?: Record<string, boolean>;
  winning_seat?: boolean;
  manners?: NewManners;
};

export type NewTournament = {
  game: string;
  options?: Record<string, any>;
  open_hands?: boolean;
  aids?: Record<string, boolean>;
  manners?: TournamentManners;
  system?: "swiss" | "round_robin";
  rounds?: number | null;
};

/** Which of the bounds are present depends on the `kind`. */
export type OptionForm = {
  name: string;
  kind: "choice" | "flag" | "number" | "counts" | "per_seat";
  default: any;
  older: any;
  words?: string[];
  least?: number;
  most?: number;
  first_seat?: boolean;
  component?: string;
  most_kinds?: number;
  most_in_all?: number;
};

export type OwnComponents = {
  components?: Record<string, any>;
};

export type OwnForms = {
  players: number[];
  options: Record<string, OptionForm[]>;
  presets: Record<string, Record<string, Record<string, any>>>;
  refusal: Sentence | null;
};

export type OwnMistake = {
  options?: Record<string, any>;
  position: string;
  move: string;
  better: string;
};

/** `pictures` has the data address of each that the `reference` calls `own/<digest>`. */
export type OwnReference = {
  reference: any;
  pictures: Record<string, string>;
};

export type Paper = "a4" | "letter";

export type Pause = {
  paused: boolean;
};

export type PlayabilityEntry = {
  game: string;
  players: number[];
  headline: Sentence;
  lines: Sentence[];
};

/** The `settings` belong to the page. */
export type Player = {
  id: string;
  name: string;
  face: string;
  settings: Record<string, any>;
};

export type PlayerChange = {
  name?: string | null;
  face?: string | null;
  settings?: Record<string, any>;
};

export type PlayerCode = {
  code: string;
  minutes: number;
};

export type PlayerList = {
  players: Player[];
};

export type PlayerProgress = {
  games: Record<string, GameProgress>;
};

export type Position = {
  options?: Record<string, any>;
  position?: string | null;
};

export type Printouts = {
  printouts: ("rules" | "cards")[];
};

export type PrivateEvent = {
  seats: number[];
  secret: any;
  line: Sentence | null;
};

export type PuzzleDraft = {
  puzzle: string | OwnMistake;
  played?: string[];
  moves: string[];
};

export type PuzzleEntry = {
  id: string;
  level: number;
  theme: string;
};

export type PuzzleHint = {
  move: string;
};

export type PuzzleMoment = {
  puzzle: string | OwnMistake;
  played?: string[];
};

export type PuzzleMove = {
  puzzle: string | OwnMistake;
  played?: string[];
  move: string;
};

/** `themes` has the title and pictures of each. */
export type PuzzleOutline = {
  themes: Record<string, Sentence>;
  puzzles: PuzzleEntry[];
};

/** A try at a puzzle with a `par` fails after `most_moves`. */
export type PuzzleSetup = {
  options: Record<string, any>;
  seat: number;
  aids: Record<string, boolean>;
  reference: any;
  frame: Frame;
  goal: Sentence;
  details: Sentence[];
  par: number | null;
  most_moves: number | null;
};

/** `moves` are the solver's, then the reply or the refutation. `stars` is what their number earns. */
export type PuzzleVerdict = {
  result: "right" | "wrong" | "solved";
  moves: string[];
  frames: Frame[];
  stars: number;
  reason: Sentence | null;
};

/** Only a nudge is sent `to` some seats, but everyone sees it. */
export type Reaction = {
  type: "reaction";
  seat: number;
  name: "nudge" | "clap" | "thumb" | "surprised" | "thinking" | "heart" | "handshake";
  to: number[];
};

export type Refusal = {
  error: ErrorDetails;
};

export type ReviewQuery = {
  options?: Record<string, any>;
  position?: string | null;
  moves?: string[];
  move: string;
};

export type ReviewedMove = {
  seat: number;
  grade: string;
  played: BestLine;
  better: BestLine | null;
  bot_status?: Sentence;
};

export type Revision = {
  revision: number;
};

/** What a spectator is told at one of the current tables. */
export type RoomBoard = {
  type: "board";
  table: string;
  message: Message;
};

export type RoomCode = {
  code: string;
  screen?: boolean;
};

export type RoomDevice = {
  number: number;
  host: boolean;
  screen: boolean;
  connected: boolean;
};

export type RoomId = {
  id: string;
};

export type RoomList = {
  rooms: ListedRoom[];
};

export type RoomLock = {
  locked: boolean;
};

export type RoomMessage = RoomStatus | RoomBoard | SocketRefusal | Signal;

/** `trophies` names the game of each win this evening. One who has `left` is listed for their past games. */
export type RoomPerson = {
  number: number;
  name: string;
  face: string | null;
  device: number | null;
  connected: boolean;
  left: boolean;
  played: number;
  trophies: string[];
};

export type RoomPlayer = {
  player: string;
};

/** What one `device` is told. It should be at `table`, or else in the lobby. `players` are its own, by person. */
export type RoomStatus = {
  type: "room";
  id: string;
  revision: number;
  code: string;
  locked: boolean;
  people: RoomPerson[];
  devices: RoomDevice[];
  tables: RoomTable[];
  queue: number[];
  game: string | null;
  games_played: number;
  screen: boolean;
  tournament: TournamentStatus | null;
  device: number;
  host: boolean;
  table: string | null;
  call: TournamentPairing | null;
  players: Record<string, string>;
  removed: boolean;
};

/** `people` are by seat, with null for a bot. `winners` are seats, and null until the end. */
export type RoomTable = {
  id: string;
  game: string;
  people: (number | null)[];
  winners: number[] | null;
  abandoned: boolean;
};

/** `player` is there only if that player is one of the visitor's own. */
export type SeatStatus = {
  name: string;
  face: string | null;
  player?: string;
  level: string | null;
  open: boolean;
  mine: boolean;
  connected: boolean;
};

export type SeatTransfer = {
  seat: number;
  who: string;
};

export type SeatView = {
  private: boolean;
  scene?: any;
  moves?: string[];
  counter?: number;
};

/** The holders of the seats `by` once held `seat`, and were sent its secrets. */
export type SeenSeat = {
  seat: number;
  by: number[];
};

export type Sentence = {
  key: string;
  values: Record<string, any>;
  pictures: string[];
};

export type Signal = {
  type: "heartbeat" | "gone";
};

export type Snapshot = {
  type: "snapshot";
  revision: number;
  table: TableStatus;
  id: string;
  game: string;
  own_components: boolean;
  reference: any;
  frame: Frame;
  log: LogEntry[];
  notices: TableNotice[];
  clock?: TableClock;
  bot_status?: Sentence;
};

export type SocketRefusal = {
  error: ErrorDetails;
  type: "refused";
};

/** `points` are selectors within the board, and a step that `plays` asks for a move. */
export type StepOutline = {
  sentence: Record<LanguageCode, string>;
  pictures: string[];
  points: string[];
  plays: boolean;
};

export type StepSetup = {
  options: Record<string, any>;
  seat: number;
  aids: Record<string, boolean>;
  reference: any;
  frame: Frame;
};

/** By seat, the seconds `left`, but for bots. Those of a `running` seat run down once its `waits` are over. */
export type TableClock = {
  left: (number | null)[];
  running: number[];
  waits: number[];
  full: number;
  paused: boolean;
};

export type TableEnding = {
  winners: number[];
  scores: number[] | null;
  reason: string;
  truncated: boolean;
  verdict: Sentence;
  why: Sentence;
};

export type TableId = {
  id: string;
};

export type TableList = {
  tables: (ListedTable | ListEntry)[];
};

/** `hints`, `takebacks` and `coach` say whether each is allowed. */
export type TableManners = {
  turn_seconds: number | null;
  clock_seconds: number | null;
  increment_seconds: number;
  hints: boolean;
  takebacks: boolean;
  coach: boolean;
};

/** A line of the log that comes after the move `ply`: a change of seat, a takeback, a hint or a pause. */
export type TableNotice = {
  number: number;
  ply: number;
  line: Sentence;
};

export type TableStatus = {
  options: Record<string, any>;
  seats: SeatStatus[];
  host: boolean;
  watchers: number;
  open_hands: boolean;
  aids: Record<string, boolean>;
  manners: TableManners;
  hints: number;
  takeback: TakebackStatus | null;
  can_take_back: number[];
  can_claim: number[];
  can_return: number[];
  seen: SeenSeat[];
  shared: boolean;
  ending: TableEnding | null;
  tally: number[] | null;
  rematch: string | null;
  room?: string;
};

export type TakebackStatus = {
  seat: number;
  waiting: number[];
};

export type Token = {
  token: string;
};

export type TournamentManners = {
  turn_seconds?: number | null;
  clock_seconds?: number | null;
  increment_seconds?: number;
  hints?: boolean;
  takebacks?: boolean;
  coach?: boolean;
};

/** `people` and `devices` are by seat. Without devices it waits for one, and it is played once all are `ready`. */
export type TournamentPairing = {
  board: number;
  people: number[];
  devices: number[];
  ready: number[];
  table: string | null;
  result: "first" | "second" | "draw" | "first_by_forfeit" | "second_by_forfeit" | "none" | null;
  corrected: boolean;
};

export type TournamentRound = {
  pairings: TournamentPairing[];
  bye: number | null;
};

/** `crosstable` has a cell for each round, in the order of the `standings`. */
export type TournamentRounds = {
  rounds: TournamentRound[];
  standings: TournamentStanding[];
  crosstable: string[][];
};

export type TournamentStanding = {
  rank: number;
  person: number;
  points: number;
  tie_breaks: number[];
  withdrawn: boolean;
};

/** The latest `round` of the expected `rounds`, 0 before the first. Any pair may be called to the `tablets`. */
export type TournamentStatus = {
  pairings: TournamentPairing[];
  bye: number | null;
  game: string;
  system: "swiss" | "round_robin";
  round: number;
  rounds: number;
  finished: boolean;
  tie_breaks: ("buchholz" | "sonneborn_berger" | "wins")[];
  standings: TournamentStanding[];
  in_use: number[];
  tablets: number[];
};

/** `played` is how many of the moves were tried: the next would reveal something. */
export type Trial = {
  played: number;
  events: GameEvent[];
  scene: any;
  moves: string[];
  to_move: number[];
  unfinished: boolean;
};

export type Trouble = {
  type: "trouble";
  text: Sentence;
};

export type Update = {
  type: "update";
  revision: number;
  frames: Frame[];
  table?: TableStatus;
  notices?: TableNotice[];
  clock?: TableClock;
  bot_status?: Sentence;
};

export type Upload = {
  pictures?: Record<string, string>;
  name: string;
  file: string;
};

export type Variation = {
  options?: Record<string, any>;
  position?: string | null;
  moves?: string[];
};
