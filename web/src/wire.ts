// Generated from the Rust types by `UPDATE_WIRE=1 cargo test -p fatto-server --lib`.

export type Ahead = { 
/**
 * The moves that `choose_ahead` takes.
 */
legal: Array<Move>, 
/**
 * It stays until it is made, a moment into the turn.
 */
chosen: Move | null, };

/**
 * Estimates, from games played out by bots.
 */
export type Analysis = { 
/**
 * By rising step, from the deal to the end.
 */
chances: Array<Chances>, 
/**
 * The 95% margin of the least sure of `chances`, in percentage points.
 */
margin: number, 
/**
 * In the order in which they came.
 */
turning_points: Array<TurningPoint>, 
/**
 * By seat.
 */
choices: Array<SeatChoices>, };

export type Award = { 
/**
 * All who hold the record.
 */
seats: Array<number>, feat: Feat, };

export type Blow = { by: number, card: Card, };

export type BotLevel = "random" | "easy" | "medium" | "hard";

export type CallKind = "next_out" | "winner";

/**
 * How someone's calls went in a game that is over.
 */
export type CallScore = { seat: number, points: number, made: number, right: number, };

/**
 * How one of a person's two calls stands.
 */
export type CallSlot = { "open": number } | "closed" | { "made": MadeCall };

/**
 * A kind of card. Copies have no identity, so a stolen card cannot be tracked.
 */
export type Card = "fatto" | "cartina" | "previsione" | "stop" | "passa" | "grazie" | "aiuto" | "specchio" | "bianca" | "bastarda" | "impasta";

/**
 * A played card and its responses, while the top one can still be answered.
 */
export type Chain = { play: Play, 
/**
 * Oldest first.
 */
responses: Array<Response>, 
/**
 * Whom the top card is against, the only player who may answer with SPECCHIO.
 */
against: number | null, 
/**
 * What happens if nobody else answers.
 */
outcome: Outcome, };

export type ChallengeOptions = { place: Place, sort: Sort, physical: boolean, 
/**
 * Whether levels also shorten table challenges, add twists, and in the end replace them.
 */
table_levels: boolean, 
/**
 * With a pack: whether it replaces our challenges instead of joining them.
 */
pack_alone: boolean, 
/**
 * The on-screen kinds that the table does without.
 */
left_out: Array<ScreenKind>, 
/**
 * Whether players may write challenges. Without it, those already written are kept and not drawn.
 */
own_cards: boolean, };

export type ChallengeTask = { "type": "table", 
/**
 * A pack's card has no title and no pass condition, and the same text in every language.
 */
title: Localized<string> | null, 
/**
 * In all of these texts, `{1}` and `{2}` stand for the partners.
 */
text: Localized<string>, pass: Localized<string> | null, 
/**
 * Sent to judges only.
 */
answer: Localized<string> | null, 
/**
 * Sent to the player only.
 */
secret: Localized<string> | null, 
/**
 * What the level adds. The player passes only by keeping to all of them.
 */
twists?: Array<TwistView>, 
/**
 * On a card that the player draws, as a `trace`.
 */
handicap?: Handicap, 
/**
 * As shortened by the level.
 */
seconds: number, min_players: number, physical: boolean, partners: Array<number>, 
/**
 * The judges who are present.
 */
judges: Array<number>, voted: Array<number>, 
/**
 * Nobody voted in time, and this is the judges' last call.
 */
reminded: boolean, 
/**
 * In stage `result`.
 */
tally: Tally | null, } | { "type": "screen", kind: ScreenKind, 
/**
 * Why it replaces a table challenge, if it does.
 */
stand_in: ScreenReason | null, 
/**
 * In stage `ready`: an unscored puzzle with its answer.
 */
example: Puzzle | null, 
/**
 * In stage `running`.
 */
shown: Shown | null, 
/**
 * In stage `result`.
 */
solution: Solution | null, };

/**
 * The challenge under way, as one viewer may see it. The state's `timer` is the clock of its stage.
 */
export type ChallengeView = { 
/**
 * Who is trying to prove that they are sober.
 */
seat: number, 
/**
 * How many challenges they have passed in this game.
 */
level: number, stage: Stage, 
/**
 * In stage `result`.
 */
passed: boolean | null, 
/**
 * Whether a bot is making the attempt, in its own seat or for someone who is away.
 */
by_bot: boolean, 
/**
 * Whether the viewer may send `swap_challenge`.
 */
can_swap: boolean, 
/**
 * Whether the viewer, who is out, may send `meddle`.
 */
can_meddle?: boolean, 
/**
 * Who traded the last task for this one: its player, or someone who is out.
 */
swapped_by: number | null, 
/**
 * In stage `voting`: the viewer's own vote, which they may still change.
 */
your_vote: boolean | null, 
/**
 * In stage `voting`: the judges who are offline, and waited for.
 */
away: Array<number>, 
/**
 * For a card that hides its slots until the clock runs: its `text`, with "…" in their place.
 */
veiled_text?: Localized<string>, task: ChallengeTask, 
/**
 * Who wrote the card, if a player did.
 */
author?: number, 
/**
 * In stage `voting`: the judges whose calls ride on the verdict.
 */
stakes?: Array<Stake>, 
/**
 * In stage `result`, if anyone has tried the puzzle alongside.
 */
glory?: Glory, 
/**
 * For one of our table cards.
 */
family?: Family, };

export type Chances = { step: number, 
/**
 * Each seat's chance of winning, or in a round of losing.
 */
percent: Array<number>, };

/**
 * An opponent with a name, and a habit that a person can notice and use.
 */
export type Character = "ciccio" | "nonna" | "tino" | "gazza" | "lola" | "prof";

/**
 * A choice that a card asks of `seat`.
 */
export type Choice = { seat: number, 
/**
 * The card being aimed, or BIANCA.
 */
card: Card, 
/**
 * Who is given to, or asked for the named card.
 */
other: number | null, };

/**
 * Someone says that this player's seat is theirs, and that their browser has lost it.
 */
export type Claim = { id: number, player: number, 
/**
 * On whose phone it is wanted.
 */
beside?: number, };

export type ClientMessage = { "type": "hello", token?: string, 
/**
 * A token that holds a seat, or can take one back. That seat moves to `token`, which may be a new one.
 */
from?: string, prefs?: Prefs, 
/**
 * Whether states after the first leave out what has not changed.
 */
lean?: boolean, 
/**
 * A page's `PROTOCOL`. An older one gets `page_outdated`. Programs leave it out.
 */
protocol?: number, } | { "type": "ping" } | { "type": "move", prompt: number, move: Move, } | { "type": "hold", prompt: number, } | { "type": "choose_ahead", prompt: number, move: Move | null, } | { "type": "look_first", prompt: number, looking: boolean, } | { "type": "start_challenge", prompt: number, } | { "type": "end_challenge", prompt: number, } | { "type": "swap_challenge", prompt: number, } | { "type": "vote", prompt: number, passed: boolean, } | { "type": "answer", prompt: number, step: number, value: number, 
/**
 * In a roadblock: the time since this device showed the puzzle, believed as far as delay can explain.
 */
ms?: number, } | { "type": "trace", prompt: number, from: number, points: Array<TracePoint>, } | { "type": "react", reaction: Reaction, } | { "type": "profile", name?: string, avatar?: number, prefs?: Prefs, } | { "type": "leave" } | { "type": "take_back" } | { "type": "configure", rules?: Rules, options?: Options, } | { "type": "add_bot", bot: BotLevel, 
/**
 * It plays in its own way, whatever `bot` says.
 */
character?: Character, } | { "type": "remove", player: number, } | { "type": "reorder", players: Array<number>, } | { "type": "lock", locked: boolean, } | { "type": "seen", cards: string, } | { "type": "make_host", player: number, } | { "type": "start" } | { "type": "start_tutorial" } | { "type": "retry", step: number, move: Move, } | { "type": "lobby" } | { "type": "pause", paused: boolean, } | { "type": "move_for", prompt: number, player: number, } | { "type": "skip" } | { "type": "end_game" } | { "type": "answer_claim", claim: number, granted: boolean, } | { "type": "clear_cards", player: number, } | { "type": "write_card", text: string, seconds: number, } | { "type": "erase_card", card: number, } | { "type": "discard_drawing", drawing: number, } | { "type": "wave_off" } | { "type": "call", kind: CallKind, seat: number, } | { "type": "meddle", prompt: number, } | { "type": "answer_alongside", prompt: number, step: number, value: number, } | { "type": "tv" };

export type CostlyChoice = { 
/**
 * The table that the player had before them.
 */
step: number, made: Move, 
/**
 * What `hard` does, knowing only what the player knew.
 */
better: Move, 
/**
 * The chance of winning given up, or of losing a round taken on, and its margin, in percentage points.
 */
cost: number, margin: number, 
/**
 * False if the cost may be noise.
 */
mistake: boolean, };

/**
 * Where the fingers belong, tick by tick.
 */
export type Course = { 
/**
 * For each tick, a place for each finger.
 */
spots: Array<Array<[number, number]>>, 
/**
 * How far off a finger may be.
 */
reach: number, 
/**
 * The ticks off the spots that are forgiven, in all.
 */
slack: number, };

/**
 * Which run it is, and all that its player has done.
 */
export type DailyLog = { 
/**
 * The date, as in 20270131. Any number that is no date gives a run to practise on.
 */
seed: number, without: Exclusions, language: Language, 
/**
 * As in a player's preferences.
 */
fingers?: number, 
/**
 * For each puzzle that was started, the values given, each after its time in ms. A kind for the hands
 * has none until it is judged, and then the one in its solution's `entries`.
 */
tries: Array<Array<[number, number]>>, 
/**
 * Of the last of them, if it is for the hands.
 */
trace?: Array<TracePoint>, 
/**
 * How long the last of them has been running. Null if its time is over.
 */
elapsed_ms: number | null, };

/**
 * A puzzle with all that it will show, so that no frame waits for the network.
 */
export type DailyPuzzle = { kind: ScreenKind, level: number, example: Puzzle, 
/**
 * Each is on screen from its `elapsed_ms` until the next.
 */
screens: Array<Shown>, 
/**
 * When it fails by itself.
 */
ends_ms: number, };

export type DailyRound = { kind: ScreenKind, level: number, 
/**
 * 0 for a miss.
 */
points: number, };

/**
 * How a run stands.
 */
export type DailyRun = { 
/**
 * The rounds that are settled, and how many a run has at most.
 */
played: Array<DailyRound>, rounds: number, score: number, 
/**
 * The misses that it would still take to end the run.
 */
lives: number, 
/**
 * Of the last round that was settled.
 */
solution: Solution | null, 
/**
 * The puzzle that is running, or else comes next. Null once the run is over.
 */
next: DailyPuzzle | null, };

export type Deal = { hands: Array<Array<Card>>, 
/**
 * Top first.
 */
deck: Array<Card>, alive: Array<boolean>, turn: number, owed: number, };

/**
 * A card and its prompts: the ways to fill the slots `{a}`, `{b}` and `{c}` in its texts.
 */
export type DeckCard = { 
/**
 * Whether the slots show as "…" until the clock runs.
 */
veiled: boolean, 
/**
 * As many in each language. The parts of one, split by `|`, fill the slots in order.
 */
variants: Localized<Array<string>>, 
/**
 * Ours are from 1 to 999. Stored games refer to it, so it is never given to another card.
 */
id: number, title: Localized<string>, text: Localized<string>, 
/**
 * What the judges check.
 */
pass: Localized<string>, 
/**
 * For the judges only: the right answer, or something to read out.
 */
answer: Localized<string> | null, 
/**
 * For the player only, such as what to mime.
 */
secret: Localized<string> | null, seconds: number, 
/**
 * How many players must still be in the game: 3 on a card marked 3+.
 */
min_players: number, 
/**
 * How many other people take part.
 */
partners: number, needs: Medium, physical: boolean, 
/**
 * Whether the player has to tell colours apart.
 */
colour?: boolean, 
/**
 * Of the player, beside `physical`.
 */
demands: Array<Demand>, partner_demands: Array<Demand>, veil?: Veil, 
/**
 * Only on a card that is drawn on the phone.
 */
handicap?: Handicap, 
/**
 * None if it can be done and judged without understanding a word, and on every card that is not ours.
 */
vocabulary?: Vocabulary, };

/**
 * What is counted for each seat.
 */
export type Deed = "challenges" | "thefts" | "responses" | "fatti" | "dodges" | "peeks" | "leftovers";

/**
 * What a card asks of someone, which they may have ruled out.
 */
export type Demand = "speech" | "hearing" | "sight" | "physical";

export type Direction = "clockwise" | "counterclockwise";

/**
 * What a player drew for a card.
 */
export type Drawing = { id: number, 
/**
 * The room's `game` in which it was drawn.
 */
game: number, author: number, 
/**
 * What it was meant to be.
 */
subject: Localized<string>, passed: boolean, 
/**
 * An SVG path on a square of 250.
 */
path: string, };

/**
 * How a game went, once it is over.
 */
export type Ending = { 
/**
 * The places, from the winner's to that of the first one out. Those who outlast a round share the first.
 */
order: Array<Array<number>>, 
/**
 * Four at most, and only for what stood out.
 */
awards: Array<Award>, 
/**
 * The best of each kind that happened.
 */
moments: Array<Moment>, };

export type EngineChange = { seq: number, snapshot: string, clear_history: boolean, 
/**
 * Keep only the oldest entry.
 */
trim_history: boolean, entry: string | null, };

export type EngineReply = { 
/**
 * To be stored before the messages are sent.
 */
change: EngineChange | null, messages: [number, string][], close: number[], 
/**
 * When to send `tick`.
 */
deadline: number | null, 
/**
 * Whether to send `think`.
 */
thinking: boolean, };

export type EngineRequest = { "type": "join", person: SeatRequest, token: string, } | { "type": "set_pack", token: string, pack: Pack | null, } | { "type": "message", client: number, text: string, } | { "type": "disconnect", client: number, } | { "type": "tick" } | { "type": "think" };

export type Escape = { "type": "draw", percent: number, } | { "type": "dodge", card: Card, knew: boolean, victim: number, } | { "type": "challenge", count: number, };

/**
 * What a player has ruled out.
 */
export type Exclusions = { colour: boolean, sight: boolean, 
/**
 * Quick hands.
 */
speed: boolean, 
/**
 * Word games, also in their own language.
 */
words?: boolean, };

/**
 * The sort of task that one of our cards sets. A television has a picture for each.
 */
export type Family = "words" | "numbers" | "memory" | "talk" | "group" | "gestures" | "props" | "drawing";

/**
 * What became of someone who drew a FATTO!.
 */
export type Fate = "cartina" | "challenge" | "out";

/**
 * The fact behind an award. A `percent` is the risk of a draw, as far as its player could know.
 */
export type Feat = { "type": "hiding", depth: number, fatal: boolean, victim: number | null, } | { "type": "luck", percent: number, } | { "type": "bad_luck", percent: number, } | { "type": "most", of: Deed, count: number, };

/**
 * What the most stoned player owes the others.
 */
export type Forfeit = { player: number, prank: Prank, };

/**
 * Something that is on screen for a while and then gone.
 */
export type Frame = { scene: Scene, ms: number, };

export type Gained = { survived: number, challenges: number, 
/**
 * For hiding the FATTO! that ended the round.
 */
trap: number, roadblock: number, };

/**
 * What happened, secrets included. It holds every outcome of chance, so a game can be shown again
 * from its events without the rules. Not for players while the game lasts: see [`Event::seen_by`].
 */
export type GameEvent = { "type": "drew", seat: number, card: Card, } | { "type": "peeked", seat: number, cards: Array<Card>, } | { "type": "shuffled", seat: number, deck: Array<Card>, } | { "type": "moved", from: number, to: number, how: Transfer, card: Card, } | { "type": "hid", seat: number, depth: number, } | PublicEvent;

/**
 * How those who tried a puzzle alongside its player have done.
 */
export type Glory = { 
/**
 * The room's players who solved it.
 */
players: Array<number>, 
/**
 * How many spectators did.
 */
spectators: number, 
/**
 * Null for a viewer who has given no value.
 */
yours: OwnTry | null, };

/**
 * What makes a card that is drawn on the phone hard.
 */
export type Handicap = "blind" | "one_line" | "fading" | "turning" | "mirrored" | "shaking";

/**
 * Why a move is refused.
 */
export type IllegalMove = "game_over" | "not_asked" | "wrong_phase" | "not_held" | "only_for_rescue" | "only_as_response" | "not_a_response" | "not_against_you" | "no_target" | "takes_no_target" | "too_few_bianche" | "named_fatto" | "not_in_mode" | "too_deep";

export type KnownCard = { 
/**
 * 0 is the top.
 */
depth: number, card: Card, };

/**
 * A language's code, such as `it` or `pt-BR`. One that we do not have reads English.
 */
export type Language = string;

/**
 * The part of a state that carries over: a lean state leaves out what is unchanged.
 */
export type Lasting = { 
/**
 * Null for a spectator, and for a latecomer until the next game.
 */
seat: number | null, 
/**
 * Null for a spectator.
 */
you: You | null, 
/**
 * Null in the lobby.
 */
view: View | null, 
/**
 * This viewer's own deadline if they have one, or else the table's.
 */
timer: Timer | null, 
/**
 * In phase `challenge`.
 */
challenge: ChallengeView | null, 
/**
 * In the guided hand, where `legal` holds only the move being taught.
 */
lesson: Lesson | null, };

/**
 * What the guided hand is teaching. A lesson lasts until the learner's next move.
 */
export type Lesson = "draw" | "peek" | "dodge" | "stop" | "unlucky" | "rescue" | "hide" | "challenge" | "done";

/**
 * One of the limits that everyone behind an address shares.
 */
export type Limit = "requests" | "wrong_codes" | "rooms" | "reviews" | "sockets" | "connections" | "uploads" | "storage";

/**
 * A text for each of some languages, by code. They need not be translations of each other.
 */
export type Localized<T = string> = { it: T, en: T, [language: string]: T };

/**
 * A call that has been made, and what it pays if it comes true.
 */
export type MadeCall = { seat: number, points: number, };

/**
 * What people must share for a card to work. Each one includes those before it.
 */
export type Medium = "voice" | "video" | "room";

/**
 * How a player may be rescued from a FATTO!.
 */
export type Mode = "standard" | "challenges_only" | "cartine_only";

/**
 * Something to see again.
 */
export type Moment = { "type": "escape", who: number, how: Escape, } | { "type": "fight", blows: Array<Blow>, } | { "type": "trap" } & Trap;

export type Move = { "type": "draw" } | { "type": "play", card: Card, target?: number, } | { "type": "combo", target: number, name: Card, } | { "type": "allow" } | { "type": "respond", card: Card, } | { "type": "give", card: Card, } | { "type": "name", card: Card, } | { "type": "aim", target: number, } | { "type": "challenge" } | { "type": "verdict", passed: boolean, } | { "type": "hide", depth: number, } | { "type": "pick", target: number, } | { "type": "unpick" };

export type MoveCause = "handed" | "sent" | "taken_back" | "returned";

export type NightMoment = { round: number, 
/**
 * It names players by id.
 */
moment: Moment, };

export type NightOptions = { 
/**
 * 3, 5 or 7.
 */
rounds: number, };

export type NightPoints = { player: number, points: number, 
/**
 * From 1. Equal points share it until the night is over, when the last roadblock and then the marks part them.
 */
place: number, 
/**
 * The rounds that they have lost tonight.
 */
marks: number, 
/**
 * The part of `points` that is from `round`.
 */
gained: Gained, };

export type NightStage = "playing" | "roadblock" | "between" | "over";

/**
 * A counted series of rounds, each followed by a roadblock.
 */
export type NightView = { 
/**
 * The round that is being played, or else the last that was. From 1.
 */
round: number, of: number, stage: NightStage, 
/**
 * What surviving that round, passing a challenge in it or trapping someone scores: a point for each opponent.
 */
worth: number, 
/**
 * Best first, for each who has played.
 */
points: Array<NightPoints>, 
/**
 * In stage `over`: the best of each kind, from all its rounds.
 */
moments?: Array<NightMoment>, 
/**
 * In stage `over`: who has the most marks, and of several the lowest place.
 */
most_stoned?: number, 
/**
 * In stage `over`: the room's `game` with which it began.
 */
first_game?: number, };

/**
 * A game of challenges alone, in which the engine deals no cards.
 */
export type NoDeck = "cardboard" | "just_challenges";

export type OfflineSeat = { id: number, name: string, namesake?: number, avatar: number, };

/**
 * What the host chooses beside the rules.
 */
export type Options = { 
/**
 * Who starts. If null, it is drawn, and in quick games and rounds it then goes round the table.
 * In a night, only its first round.
 */
first: number | null, pace: Pace, 
/**
 * The deadline of every prompt but a response window, from 5 to 3600; none if null.
 */
prompt_seconds: number | null, 
/**
 * Whether views say how likely the next card is to be a FATTO!.
 */
show_risk: boolean, challenges: ChallengeOptions, 
/**
 * With `first_out_loses`, it makes the rounds a night. If null, they have no end.
 */
night: NightOptions | null, };

/**
 * What becomes of the first card of a chain.
 */
export type Outcome = "takes_effect" | "cancelled" | "turned_back";

/**
 * The calls of someone who is out. Nobody else is sent them.
 */
export type OwnCalls = { 
/**
 * Null once two are left, when it would be the same as calling the winner.
 */
next_out: CallSlot | null, winner: CallSlot, 
/**
 * What the last exit paid them, if anything.
 */
came_true?: MadeCall, points: number, };

/**
 * A challenge that a player wrote, as they are shown it.
 */
export type OwnCard = { id: number, text: string, seconds: number, 
/**
 * Whether it has been drawn.
 */
played: boolean, };

export type OwnTry = { 
/**
 * Up to the first wrong one.
 */
entries: Array<number>, mistake: boolean, 
/**
 * Null while they may still finish.
 */
passed: boolean | null, };

/**
 * How long response windows last, and how quickly bots move.
 */
export type Pace = "slow" | "normal" | "fast";

/**
 * At least one challenge, all within the limits. That holds for one read from JSON too.
 */
export type Pack = { name: string, challenges: Array<PackCard>, };

/**
 * A challenge with all that a built-in card can have, in whatever language its author wrote it.
 *
 * An empty text is one that the card does not have.
 */
export type PackCard = { text: string, seconds: number, 
/**
 * How many players must still be in the game.
 */
min_players: number, title?: string, 
/**
 * What the judges check.
 */
pass?: string, 
/**
 * For the player only.
 */
secret?: string, 
/**
 * For the judges only.
 */
answer?: string, 
/**
 * How many others take part. `{1}` and `{2}` stand for them, and are plain text on a card with fewer.
 */
partners?: number, 
/**
 * One is drawn, and its parts between `|` fill `{a}`, `{b}` and `{c}`. With none, those are plain text.
 */
variants?: Array<string>, 
/**
 * Whether the variant stays hidden until the clock runs.
 */
veiled?: boolean, needs?: Medium, physical?: boolean, demands?: Array<Demand>, partner_demands?: Array<Demand>, };

/**
 * A sheet, a column or a way to split a list, to choose from.
 */
export type PackChoice = { 
/**
 * Its place, from 1.
 */
number: number, 
/**
 * Empty for a column with no header.
 */
name: string, 
/**
 * How many rows or challenges it gives.
 */
count: number, 
/**
 * How a few of them begin.
 */
samples: Array<string>, };

export type PackDraft = { 
/**
 * In the file's order, with no more challenges than a pack holds.
 */
entries: Array<PackEntry>, notes: Array<PackNote>, 
/**
 * While one of them is open, the entries are those of its likeliest choice.
 */
questions: Array<PackQuestion>, };

export type PackEntry = { line: number, 
/**
 * For a line that was left out, what it would be as a card. Its text may then be empty or too long.
 */
card: PackCard, fate: PackFate, };

/**
 * Why a pack was refused. Lines count from 1.
 */
export type PackError = { "type": "too_large", max_kib: number, } | { "type": "huge_workbook" } | { "type": "bad_workbook" } | { "type": "other_format", format: string, } | { "type": "not_text" } | { "type": "encoding", line: number, } | { "type": "empty" } | { "type": "too_many", line: number, count: number, max: number, } | { "type": "too_long", line: number, length: number, max: number, } | { "type": "no_text", line: number, } | { "type": "control_character", line: number, } | { "type": "bad_seconds", line: number, value: string, min: number, max: number, } | { "type": "bad_players", line: number, value: string, min: number, max: number, } | { "type": "no_text_column", line: number, } | { "type": "no_header", line: number, } | { "type": "extra_cell", line: number, value: string, } | { "type": "other_separator", line: number, } | { "type": "unclosed_quote", line: number, } | { "type": "bad_partners", line: number, value: string, max: number, } | { "type": "variant_count", line: number, count: number, max: number, } | { "type": "no_slot", line: number, } | { "type": "variant_parts", line: number, value: string, parts: number, } | { "type": "which_column", line: number, columns: Array<PackChoice>, } | { "type": "headless_table", line: number, columns: Array<PackChoice>, } | { "type": "which_sheet", sheets: Array<PackChoice>, } | { "type": "which_split", line: number, splits: Array<PackChoice>, } | { "type": "no_such_column", name: string, } | { "type": "bad_json", line: number, };

export type PackFate = { "type": "kept" } | { "type": "joined" } | { "type": "header" } | { "type": "skipped" } | { "type": "faulty", problem: PackError, };

export type PackInfo = { name: string, challenges: number, };

/**
 * Something that did not become a challenge, or a choice that the reader made. It is no failure.
 */
export type PackNote = { "type": "skipped_line", line: number, text: string, } | { "type": "skipped_fault", problem: PackError, } | { "type": "joined_line", line: number, text: string, } | { "type": "ignored_column", line: number, name: string, } | { "type": "ignored_value", line: number, name: string, value: string, } | { "type": "removed_marks", line: number, } | { "type": "chose_column", line: number, name: string, } | { "type": "read_as_minutes", line: number, value: string, seconds: number, } | { "type": "kept_part", from: number, to: number, count: number, } | { "type": "read_start", kib: number, } | { "type": "more_notes", count: number, };

export type PackOptions = { 
/**
 * The sheet of a workbook: its number from 1, or its name.
 */
sheet?: string, 
/**
 * The column that holds the challenges: its number from 1, or its name.
 */
column?: string, split?: PackSplit, 
/**
 * Take each line as a challenge, as it is typed.
 */
lines?: boolean, 
/**
 * Keep as many challenges as fit, from this one on. Of a text that is too large, read the start.
 */
keep_from?: number, 
/**
 * Leave out the challenges that have a fault, with a note for each.
 */
skip_faulty?: boolean, 
/**
 * Answer a client with a `PackDraft`.
 */
draft?: boolean, };

/**
 * A choice between readings. It is open if the reader is not sure and nobody has said.
 */
export type PackQuestion = { 
/**
 * The one of the `PackOptions` that answers it.
 */
option: "sheet" | "column" | "split", choices: Array<PackChoice>, 
/**
 * The number of the choice that was read.
 */
taken: number, open: boolean, };

/**
 * What makes a card in a list.
 */
export type PackSplit = "lines" | "paragraphs" | "items";

export type Phase = "turn" | "response" | "give" | "name" | "aim" | "rescue" | "challenge" | "hide" | "over" | "pick";

/**
 * Where the players are.
 */
export type Place = "room" | "video" | "voice" | "no_call";

/**
 * The card at the bottom of a chain.
 */
export type Play = { seat: number, card: Card, 
/**
 * Whom the card is against: its target, or the next player for PASSA and BASTARDA.
 */
against: number | null, 
/**
 * The card asked for. Present exactly when this is three BIANCHE.
 */
name: Card | null, };

export type Player = { id: number, name: string, 
/**
 * From 2 on, for a name that looks like an earlier player's.
 */
namesake?: number, avatar: number, bot: BotLevel | null, 
/**
 * It plays in its own way, whatever `bot` says.
 */
character?: Character, wins: number, 
/**
 * How often they were the first one out, if ever.
 */
marks?: number, 
/**
 * How many games and rounds they have played to the end, if any.
 */
played?: number, 
/**
 * How many players they have outlasted in those, if any.
 */
points?: number, 
/**
 * True for a bot.
 */
online: boolean, 
/**
 * A bot is playing this person's seat.
 */
autopilot: boolean, 
/**
 * Left or was removed, and will have no seat in the next game.
 */
gone: boolean, 
/**
 * The same number for all who share a phone.
 */
phone?: number, 
/**
 * The last time that their seat changed device.
 */
moved?: SeatMove, 
/**
 * How many challenges they have written, if any.
 */
own_cards?: number, };

/**
 * The client words it.
 */
export type Prank = "speech" | "documentary" | "majesty" | "opera" | "apology" | "teleshopping" | "forecast" | "press_conference" | "customs" | "slow_motion" | "statue" | "mugshot" | "crown" | "fan" | "paparazzo" | "poem" | "review" | "sick_note" | "headline" | "lost_property";

/**
 * What a player chooses for themselves. Nobody else is told.
 */
export type Prefs = { 
/**
 * Of their challenges' words. A card that rests on words is played among those who have the same.
 */
language: Language, 
/**
 * Like all that is ruled out, this holds for a partner's part too.
 */
no_physical: boolean, 
/**
 * Rules out the table challenges in which one has to hear.
 */
no_hearing: boolean, 
/**
 * Rules out those in which one has to speak.
 */
no_speech: boolean, 
/**
 * Rules out on-screen challenges and, for `sight`, `colour` and `words`, table challenges too.
 */
without: Exclusions, 
/**
 * How many fingers at once their device can send as a `trace`. Without any, nothing asks for one.
 */
fingers?: number, };

/**
 * Something that happened in front of everyone.
 */
export type PublicEvent = { "type": "turn_began", seat: number, owed: number, } | { "type": "played", play: Play, revealed: boolean, } | { "type": "responded", seat: number, card: Card, } | { "type": "cancelled", play: Play, } | { "type": "turned_back", play: Play, by: number, } | { "type": "found_nothing", seat: number, target: number, card: Card, } | { "type": "named", seat: number, target: number, card: Card, } | { "type": "missed", seat: number, target: number, card: Card, } | { "type": "revealed", from: number, user: number, card: Card, usable: boolean, } | { "type": "skipped", seat: number, } | { "type": "attacked", seat: number, target: number, owed: number, } | { "type": "drew_fatto", seat: number, } | { "type": "challenge_began", seat: number, } | { "type": "challenge_ended", seat: number, passed: boolean, } | { "type": "out", seat: number, hand: Array<Card>, } | { "type": "won", seat: number, } | { "type": "lost", seat: number, };

/**
 * A show to watch, then a question answered by a list of values.
 *
 * The question is on screen whole, so a player never waits for the network between two values.
 * A puzzle holds its answer: only an example may be sent as it is.
 */
export type Puzzle = { show: Array<Frame>, question: Scene, answer: Array<number>, 
/**
 * The time to answer, once the show is over.
 */
answer_ms: number, };

export type Racer = { player: number, status: RacerStatus, 
/**
 * The right values so far, of `steps`. Both are 0 until they race.
 */
done: number, steps: number, 
/**
 * The time of one who has passed.
 */
ms?: number, 
/**
 * In stage `result`. From 1, and shared in a tie.
 */
place?: number, 
/**
 * In stage `result`.
 */
points?: number, };

export type RacerStatus = "waiting" | "called" | "ready" | "racing" | "passed" | "failed";

export type Reaction = "laugh" | "shock" | "clap" | "evil" | "cry" | "sleepy" | "jinx";

/**
 * Why a message or request was refused: a code with data, which clients word in the player's language.
 */
export type Refusal = { "code": "bad_request", detail: string, } | { "code": "hello_first" } | { "code": "unknown_token" } | { "code": "unknown_token", player: number, can_take_back: boolean, } | { "code": "not_seated" } | { "code": "not_host" } | { "code": "stale_prompt" } | { "code": "illegal_move", reason: IllegalMove, } | { "code": "invalid_setup", problem: SetupError, } | { "code": "invalid_pack", problem: PackError, 
/**
 * What else is wrong with the same file.
 */
also?: Array<PackError>, } | { "code": "bad_deadline", min: number, max: number, } | { "code": "bad_name", max: number, } | { "code": "game_running" } | { "code": "not_now" } | { "code": "paused" } | { "code": "not_a_judge" } | { "code": "no_such_player" } | { "code": "removed" } | { "code": "replaced" } | { "code": "room_full" } | { "code": "room_locked" } | { "code": "too_many_spectators", max: number, } | { "code": "rate_limited" } | { "code": "rate_limited", limit: Limit, } | { "code": "too_large", max_bytes: number, } | { "code": "no_such_room" } | { "code": "not_found" } | { "code": "bad_origin" } | { "code": "server_full" } | { "code": "allowance_spent" } | { "code": "storage_unavailable" } | { "code": "unreadable_room" } | { "code": "room_too_new", format: number, } | { "code": "page_outdated" } | { "code": "not_owner" } | { "code": "claim_declined" } | { "code": "outcome_unknown" } | { "code": "storage_damaged" } | { "code": "already_swapped" } | { "code": "nothing_to_swap" } | { "code": "bad_card", max: number, } | { "code": "too_many_cards", max: number, } | { "code": "own_cards_off" } | { "code": "calls_closed" };

/**
 * What the character in `seat` says. Clients have the words.
 */
export type Remark = { seat: number, topic: Topic, 
/**
 * Which of the character's lines on that topic, from 0 to 2.
 */
line: number, };

/**
 * A STOP or a SPECCHIO.
 */
export type Response = { seat: number, card: Card, };

/**
 * A beat that is given `heard` times, the first after one period, and must be kept for `taps` more.
 */
export type Rhythm = { period_ms: number, heard: number, taps: number, margin_ms: number, };

/**
 * The top card is one of `among` cards, of which `fatto` are FATTO!. A known top card is one among 1.
 */
export type Risk = { fatto: number, among: number, };

/**
 * People on a shared phone take turns, so `ready` and `racing` can come several times.
 */
export type RoadblockStage = "siren" | "ready" | "racing" | "result";

/**
 * Everyone's race through the same puzzle, as one viewer may see it. The state's `timer` is the clock of its stage.
 */
export type RoadblockView = { stage: RoadblockStage, kind: ScreenKind, 
/**
 * The night's last.
 */
double: boolean, 
/**
 * False if speed earns nothing, so that all who pass come first.
 */
timed: boolean, 
/**
 * In stage `ready`: an unscored puzzle with its answer.
 */
example?: Puzzle, 
/**
 * In stage `racing`: a racer's own attempt, or else the bare puzzle.
 */
shown?: Shown, 
/**
 * In stage `racing`, for a racer whose attempt is over.
 */
solution?: Solution, 
/**
 * By seat, and in stage `result` by place. Nobody who is away.
 */
racers: Array<Racer>, };

export type RoomInfo = { 
/**
 * By seat. During a game, those beyond the view's seats are latecomers.
 */
players: Array<Player>, 
/**
 * Outside a running game: the last nine who played this evening and have gone.
 */
departed?: Array<Player>, 
/**
 * The owner, or a temporary host while the owner is away.
 */
host: number | null, 
/**
 * Whoever made the room or was given it.
 */
owner: number | null, 
/**
 * For the host to answer.
 */
claims: Array<Claim>, 
/**
 * Counts the games dealt in this room.
 */
game: number, rules: Rules, options: Options, pack: PackInfo | null, 
/**
 * Outside a running game: why `start` would be refused.
 */
problem: SetupError | null, 
/**
 * In the lobby: the cards that `start` would deal, hands and deck together.
 */
to_deal?: { [key in Card]?: number }, 
/**
 * Outside a running game: why a pack that is played alone would give these players no table challenge.
 */
pack_problem?: ScreenReason, locked: boolean, 
/**
 * Every seat of the next game is taken.
 */
full: boolean, paused: boolean, 
/**
 * One person among bots, who has no deadlines.
 */
solo: boolean, 
/**
 * Two or more people, all on one phone. Only a window and a started challenge have deadlines.
 */
one_phone: boolean, 
/**
 * The game runs and only bots are still in, so the host may `skip`, `start` or go to the `lobby`.
 */
only_bots: boolean, skipping: boolean, 
/**
 * Present if the game on the table counts for nothing: a moment tried again, or the first game put back.
 */
retry?: boolean, 
/**
 * In phase `over`, for each person who made a call.
 */
call_scores?: Array<CallScore>, 
/**
 * A spectator who has sent `tv` is connected.
 */
tv?: boolean, 
/**
 * In phase `over`, but not after the guided hand or a retry that was played out.
 */
ending?: Ending, 
/**
 * From a night's first deal until the lobby after its end.
 */
night?: NightView, 
/**
 * After a game or a night among several people, until it is waved off.
 */
forfeit?: Forfeit, };

/**
 * `GET /api/rooms/{code}`.
 */
export type RoomSummary = { code: string, locked: boolean, full: boolean, 
/**
 * The seats that can be claimed, also in a room that is locked or full.
 */
offline: Array<OfflineSeat>, };

/**
 * What a table agrees before the deal. The default is the rulebook's.
 */
export type Rules = { mode: Mode, direction: Direction, stop_cancels_cartina: boolean, bastarda_stacks: boolean, 
/**
 * The cards of one box. Six or more players use two.
 */
deck: { [key in Card]?: number }, 
/**
 * Leaves cards in the box so that a big table's game is short.
 */
quick_deck: boolean, 
/**
 * The quick deck keeps at least this many other cards for each FATTO!, if the boxes have them.
 */
cards_per_fatto: number, 
/**
 * The level of a first challenge.
 */
first_level: number, 
/**
 * Makes the game a round, which the first one out ends and loses.
 */
first_out_loses: boolean, 
/**
 * With it, the mode and the rules about cards count for nothing.
 */
no_deck?: NoDeck, };

/**
 * A finished game with nothing hidden, but for its seed. Step `n` is the table after `n` of `steps`.
 */
export type SavedGame = { format: string, version: number, 
/**
 * By seat.
 */
players: Array<SavedPlayer>, rules: Rules, deal: Deal, steps: Array<SavedStep>, 
/**
 * Null if today's rules do not lead to the recorded events.
 */
analysis: Analysis | null, };

/**
 * Who sat in a seat.
 */
export type SavedPlayer = { name: string, avatar: number, bot: boolean, 
/**
 * The id of the character that the bot was.
 */
character?: string, };

/**
 * What came of one move. Moves of which nothing came are left out.
 */
export type SavedStep = { events: Array<GameEvent>, 
/**
 * The seat that a deadline, or a bot in its person's place, chose for.
 */
chosen_for?: number, };

/**
 * What one kind has on screen.
 */
export type Scene = { "type": "clock", target_ms: number, margin_ms: number, } | { "type": "count", numbers: Array<number>, from: number, by: number, } | { "type": "cups", cups: number, ball: number | null, swap: [number, number] | null, } | { "type": "ink", words: Array<[number, number]>, } | { "type": "odd", faces: Array<number>, } | { "type": "sequence", lit: number | null, } | { "type": "spell", word: string | null, letters: Array<string>, } | { "type": "sums", sums: Array<[number, number]>, } | { "type": "weekday", start: number, hops: Array<number>, } | { "type": "higher", animals: Array<number>, claims: Array<[number, number, boolean]>, highest: boolean, } | { "type": "munchies", snacks: Array<number>, } | { "type": "sofa", way: Array<[number, number]>, } | { "type": "line", course: Course, sway: Array<number>, } | { "type": "roll", course: Course, } | { "type": "twister", course: Course, } | { "type": "glass", course: Course, } | { "type": "beat", rhythm: Rhythm, };

export type ScreenKind = "clock" | "count" | "cups" | "ink" | "odd" | "sequence" | "spell" | "sums" | "weekday" | "higher" | "munchies" | "sofa" | "line" | "roll" | "twister" | "glass" | "beat";

/**
 * Why an on-screen challenge replaces a table challenge.
 */
export type ScreenReason = "too_few_people" | "nobody_voted" | "top_level" | "ruled_out" | "pack_needs_people" | "no_card_fits";

export type SeatChoices = { 
/**
 * How many of the seat's own choices were looked at.
 */
weighed: number, 
/**
 * Null if `hard` found nothing better.
 */
costliest: CostlyChoice | null, };

/**
 * The answer to a `SeatRequest`.
 */
export type SeatGrant = { code: string, 
/**
 * Null for a shared screen.
 */
token: string | null, };

/**
 * A seat's move to another device.
 */
export type SeatMove = { 
/**
 * Differs from that of the seat's move before.
 */
number: number, cause: MoveCause, 
/**
 * The name of the host who handed the seat over, or had taken it.
 */
by: string | null, };

/**
 * `POST /api/rooms` and `POST /api/rooms/{code}/players`.
 */
export type SeatRequest = { name?: string, avatar?: number, 
/**
 * The token of a seat in the room, whose phone this person shares.
 */
beside?: string, 
/**
 * Makes a room with nobody in it, for a shared screen.
 */
screen?: boolean, 
/**
 * For a join: the token that the seat is to have, so that asking again seats nobody twice.
 */
token?: string, };

/**
 * An [`Event`] as one viewer saw it: what they could not see is `None`.
 */
export type SeenEvent = { "type": "drew", seat: number, card: Card | null, } | { "type": "peeked", seat: number, cards: Array<Card> | null, } | { "type": "shuffled", seat: number, } | { "type": "moved", from: number, to: number, how: Transfer, card: Card | null, } | { "type": "hid", seat: number, depth: number | null, } | PublicEvent;

/**
 * `GET /api/info`.
 */
export type ServerInfo = { version: string, 
/**
 * From `--public-url`, ending in a slash.
 */
public_url: string | null, 
/**
 * Addresses on the home network, likeliest first, each ending in a slash. Told only to clients on
 * that network, and empty if the server listens on loopback alone.
 */
lan_urls: Array<string>, };

export type ServerMessage = { "type": "state" } & State | { "type": "error", message: string, } & ({ "code": "bad_request", detail: string, } | { "code": "hello_first" } | { "code": "unknown_token" } | { "code": "unknown_token", player: number, can_take_back: boolean, } | { "code": "not_seated" } | { "code": "not_host" } | { "code": "stale_prompt" } | { "code": "illegal_move", reason: IllegalMove, } | { "code": "invalid_setup", problem: SetupError, } | { "code": "invalid_pack", problem: PackError, 
/**
 * What else is wrong with the same file.
 */
also?: Array<PackError>, } | { "code": "bad_deadline", min: number, max: number, } | { "code": "bad_name", max: number, } | { "code": "game_running" } | { "code": "not_now" } | { "code": "paused" } | { "code": "not_a_judge" } | { "code": "no_such_player" } | { "code": "removed" } | { "code": "replaced" } | { "code": "room_full" } | { "code": "room_locked" } | { "code": "too_many_spectators", max: number, } | { "code": "rate_limited" } | { "code": "rate_limited", limit: Limit, } | { "code": "too_large", max_bytes: number, } | { "code": "no_such_room" } | { "code": "not_found" } | { "code": "bad_origin" } | { "code": "server_full" } | { "code": "allowance_spent" } | { "code": "storage_unavailable" } | { "code": "unreadable_room" } | { "code": "room_too_new", format: number, } | { "code": "page_outdated" } | { "code": "not_owner" } | { "code": "claim_declined" } | { "code": "outcome_unknown" } | { "code": "storage_damaged" } | { "code": "already_swapped" } | { "code": "nothing_to_swap" } | { "code": "bad_card", max: number, } | { "code": "too_many_cards", max: number, } | { "code": "own_cards_off" } | { "code": "calls_closed" }) | { "type": "reaction", player: number, reaction: Reaction, } | { "type": "trace", prompt: number, from: number, points: Array<TracePoint>, } | { "type": "pong" };

/**
 * Why a game cannot be dealt or finished.
 */
export type SetupError = { "reason": "player_count" } | { "reason": "too_few_fatto", needed: number, found: number, } | { "reason": "too_few_cartine", needed: number, found: number, } | { "reason": "too_few_cards", needed: number, found: number, } | { "reason": "too_many_copies", card: Card, most: number, } | { "reason": "no_challenge_for_two" } | { "reason": "no_such_turn" } | { "reason": "position", problem: string, };

/**
 * What is on screen at one moment, for the player and for those who watch.
 */
export type Shown = { scene: Scene, 
/**
 * The number of the frame to watch, or null once the question is asked.
 */
frame: number | null, 
/**
 * How long that frame lasts.
 */
frame_ms: number, 
/**
 * The values given so far, and how many the answer has.
 */
entries: Array<number>, steps: number, 
/**
 * At the last level a solved puzzle brings another. This counts those solved.
 */
round: number, elapsed_ms: number, limit_ms: number, };

/**
 * The right answer beside the one given, to show once the attempt is over.
 */
export type Solution = { scene: Scene, answer: Array<number>, entries: Array<number>, 
/**
 * Whether the last entry was wrong. If not, and the attempt failed, time ran out.
 */
mistake: boolean, };

export type Sort = "mixed" | "table" | "screen";

/**
 * An on-screen challenge has no `countdown` and no `voting`, and a bot's has no `ready`.
 */
export type Stage = "ready" | "countdown" | "running" | "voting" | "result";

/**
 * A judge whose calls ride on the verdict.
 */
export type Stake = { seat: number, 
/**
 * True if a failure pays one of their calls; false if it only loses one.
 */
against: boolean, };

/**
 * All that one viewer needs to draw the room.
 */
export type State = { seq: number, prompt: number, legal: Array<Move>, 
/**
 * What happened since the last state.
 */
events: Array<SeenEvent>, room: RoomInfo, 
/**
 * Null for a spectator, and for a latecomer until the next game.
 */
seat: number | null, 
/**
 * Null for a spectator.
 */
you: You | null, 
/**
 * Null in the lobby.
 */
view: View | null, 
/**
 * This viewer's own deadline if they have one, or else the table's.
 */
timer: Timer | null, 
/**
 * In phase `challenge`.
 */
challenge: ChallengeView | null, 
/**
 * In the guided hand, where `legal` holds only the move being taught.
 */
lesson: Lesson | null, 
/**
 * What a character says to those events.
 */
remark?: Remark, 
/**
 * With an `out` event: the hidden FATTO! behind it. While the game goes on, only for a hider who knew already.
 */
trap?: Trap, 
/**
 * In the answer to `hello`: the game's latest events, oldest first.
 */
log?: Array<SeenEvent>, 
/**
 * For a player, between challenges, after `hello` and when it has changed: the table challenges that
 * the room has seen, to be brought to another in `seen`.
 */
seen?: string, 
/**
 * Outside a running game, after `hello` and when they have changed: the evening's drawings, oldest first.
 */
drawings?: Array<Drawing>, 
/**
 * For a player who has drawn a FATTO!: the level that their challenge would have.
 */
level_ahead?: number, 
/**
 * In a pause, for a player who is not the host: how long until they too may end it.
 */
resume_in_ms?: number, 
/**
 * For the host, while another person is waited for: how long until `move_for` is taken for those online.
 */
move_for_in_ms?: number, 
/**
 * Who has stopped the response window with `hold`. Of several: this viewer, or else the first.
 */
held_by?: number, 
/**
 * That hold's deadline, if people on other phones are waiting.
 */
hold_timer?: Timer, 
/**
 * For whoever moves next if nobody answers the card, where they can foresee that turn.
 */
ahead?: Ahead, 
/**
 * Outside a running game: the challenges that this player has written, if any.
 */
own_cards?: Array<OwnCard>, 
/**
 * For someone who is out, while the game runs.
 */
calls?: OwnCalls, 
/**
 * In a night's stage `roadblock`.
 */
roadblock?: RoadblockView, };

/**
 * A purple card. In its texts, `{1}` and `{2}` stand for the partners.
 */
export type TableCard = { 
/**
 * Ours are from 1 to 999. Stored games refer to it, so it is never given to another card.
 */
id: number, title: Localized<string>, text: Localized<string>, 
/**
 * What the judges check.
 */
pass: Localized<string>, 
/**
 * For the judges only: the right answer, or something to read out.
 */
answer: Localized<string> | null, 
/**
 * For the player only, such as what to mime.
 */
secret: Localized<string> | null, seconds: number, 
/**
 * How many players must still be in the game: 3 on a card marked 3+.
 */
min_players: number, 
/**
 * How many other people take part.
 */
partners: number, needs: Medium, physical: boolean, 
/**
 * Whether the player has to tell colours apart.
 */
colour?: boolean, 
/**
 * Of the player, beside `physical`.
 */
demands: Array<Demand>, partner_demands: Array<Demand>, veil?: Veil, 
/**
 * Only on a card that is drawn on the phone.
 */
handicap?: Handicap, 
/**
 * None if it can be done and judged without understanding a word, and on every card that is not ours.
 */
vocabulary?: Vocabulary, };

export type Tally = { passed: number, failed: number, };

/**
 * Time is sent as time left, since a phone's clock may be wrong.
 */
export type Timer = { left_ms: number, total_ms: number, 
/**
 * False while the game is paused, or the window is held.
 */
running: boolean, };

/**
 * What a character remarks on.
 */
export type Topic = "habit" | "hit" | "gloat" | "fatto" | "out" | "won";

/**
 * The time in ms on the player's own clock, which finger or stroke it is, and x and y from the top left.
 */
export type TracePoint = [number, number, number, number];

/**
 * How a card changed hands.
 */
export type Transfer = "stolen" | "given" | "named";

/**
 * A FATTO! that was hidden under `depth` cards, and drawn with no shuffle in between.
 */
export type Trap = { hider: number, 
/**
 * May be the hider.
 */
victim: number, depth: number, fate: Fate, };

/**
 * Between two steps, the chance of `seat` moved sharply.
 */
export type TurningPoint = { from: number, to: number, seat: number, before: number, after: number, };

/**
 * A way in which a table card must be done, such as in a whisper.
 */
export type TwistView = { text: Localized<string>, };

export type Unplayable = { card: Card, reason: IllegalMove, };

/**
 * What a card shows until its clock runs, if reading it earlier would give it away.
 */
export type Veil = { text: Localized<string>, pass: Localized<string>, answer: Localized<string> | null, secret: Localized<string> | null, };

/**
 * All that one viewer may know of a game. Lists about players have one entry for each seat.
 */
export type View = { 
/**
 * `None` for a spectator.
 */
seat: number | null, phase: Phase, turn: number, owed: number, 
/**
 * Whether the owed turns came from a BASTARDA.
 */
attacked: boolean, alive: Array<boolean>, hand: Array<Card>, hand_sizes: Array<number>, deck_size: number, 
/**
 * Oldest first.
 */
discard: Array<Card>, 
/**
 * The last one left. A round can be over without one.
 */
winner: number | null, 
/**
 * The one whose exit ended a round.
 */
loser: number | null, 
/**
 * By rising depth.
 */
known_deck: Array<KnownCard>, 
/**
 * Who is being asked. In a response window it does not show who has allowed.
 */
asked: Array<number>, 
/**
 * In phase `response`.
 */
chain: Chain | null, 
/**
 * In phases `give`, `name` and `aim`.
 */
choice: Choice | null, 
/**
 * The kinds in `hand` that cannot be put down now.
 */
unplayable: Array<Unplayable>, 
/**
 * The chance that the top card is a FATTO!. `None` if the deck is empty, or the table hides it.
 */
risk: Risk | null, challenges_passed: Array<number>, 
/**
 * In a game with no deck, how many more misses put each seat out.
 */
lives?: Array<number>, 
/**
 * How many of each card this game holds, wherever they are.
 */
cards_in_game: { [key in Card]?: number }, 
/**
 * Whether every hand began with a CARTINA.
 */
dealt_cartine: boolean, };

/**
 * How a card or a twist rests on words. Either way, its player, its partners and some judge need the same language.
 */
export type Vocabulary = "shared" | "game";

export type You = { id: number, host: boolean, 
/**
 * The deadlines that they have missed in a row. After two, anything that they send clears it.
 */
missed: number, };
